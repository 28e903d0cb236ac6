/** The page's own words. */

import { counted, type Text, text } from "../locales/text.js";

export const words = {
  generators: text("Generators", "생성기"),
  modes: text("Modes", "모드"),
  options: text("Options", "옵션"),
  close: text("Close", "닫기"),
  share: text("Share", "공유"),
  export: text("Export", "내보내기"),
  /** Named in the language that it leads to. */
  otherLanguage: text("한국어", "English"),
  themes: {
    auto: text("Theme: automatic", "테마: 자동"),
    light: text("Theme: light", "테마: 밝게"),
    dark: text("Theme: dark", "테마: 어둡게"),
  },
  shortcuts: text("Keyboard shortcuts", "키보드 단축키"),
  fullScreen: text("Full screen", "전체 화면"),
  leaveFullScreen: text("Leave full screen", "전체 화면 끝내기"),

  seed: text("Seed", "시드"),
  seedHint: text(
    "The same seed always gives the same map.",
    "시드가 같으면 언제나 같은 맵이 나옵니다.",
  ),
  newMap: text("New map", "새 맵"),
  presets: text("Presets", "프리셋"),
  usual: text("Default", "기본"),
  facts: text("This map", "맵 정보"),
  column: text("column", "열"),
  row: text("row", "행"),
  finite: text("Finite", "유한"),
  size: text("Size", "크기"),
  slider: (label: Text) => text(`${label.en}, slider`, `${label.ko} 슬라이더`),
  ownPoints: (count: number) => text(counted(count, "point"), `${count}개`),
  ownCurves: (count: number) => text(`${count} of your own`, `직접 만든 곡선 ${count}개`),
  backToPoints: text("Back to scattered points", "흩뿌린 점으로 돌아가기"),
  backToCurves: text("Back to generated curves", "자동 생성 곡선으로 돌아가기"),
  partOnly: text("Only part of the run is shown.", "과정의 일부만 보고 있습니다."),
  showAll: text("Show all of it", "전체 보기"),

  openFile: text("Open a file…", "파일 열기…"),
  openFileHint: text("An exported map, or a list of points", "내보낸 맵 또는 점 목록"),
  drop: text("Drop an exported map, or a file of points", "내보낸 맵이나 점 목록 파일을 놓으세요"),
  unknownFile: (name: string) =>
    text(
      `${name} is neither an exported map nor a list of points.`,
      `${name} 파일은 내보낸 맵도, 점 목록도 아닙니다.`,
    ),
  tooLargeForAddress: text(
    "These points are too many for a link, so reloading would lose them. Export JSON to keep this map.",
    "점이 너무 많아 링크에 담을 수 없으므로 새로 고치면 사라집니다. 이 맵을 보관하려면 JSON으로 내보내세요.",
  ),
};
