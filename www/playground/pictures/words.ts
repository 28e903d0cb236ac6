import { counted, type Text, text } from "../../locales/text.js";

export const words = {
  still: text("Picture…", "그림…"),
  stillHint: text("This step as PNG or SVG", "지금 스텝을 PNG나 SVG로"),
  animation: text("Animation…", "애니메이션…"),
  animationHint: text("GIF, or an SVG that plays in a README", "GIF 또는 README에서 재생되는 SVG"),
  title: text("Export a picture", "그림 내보내기"),
  preview: text("Preview of the picture", "그림 미리 보기"),

  format: text("Format", "형식"),
  formats: {
    png: text("PNG", "PNG"),
    svg: text("SVG", "SVG"),
    gif: text("GIF", "GIF"),
    animatedSvg: text("Animated SVG", "움직이는 SVG"),
  },
  formatHints: {
    png: text("One step. It opens anywhere.", "스텝 하나를 담습니다. 어디서나 열립니다."),
    svg: text(
      "One step, sharp at any size, with text that can be edited.",
      "스텝 하나를 담습니다. 확대해도 선명하고 글자를 편집할 수 있습니다.",
    ),
    gif: text(
      "Plays wherever pictures show: any blog, chat or slide.",
      "블로그, 채팅, 슬라이드 등 그림이 보이는 곳이면 어디서나 재생됩니다.",
    ),
    animatedSvg: text(
      "Sharp at any size. It plays in an <img> with no script, as in a GitHub README.",
      "확대해도 선명합니다. GitHub README처럼 <img> 안에서 스크립트 없이 재생됩니다.",
    ),
  },
  fields: {
    step: text("Step", "스텝"),
    from: text("First step", "첫 스텝"),
    to: text("Last step", "마지막 스텝"),
    seconds: text("Seconds", "길이(초)"),
    width: text("Width (px)", "너비(px)"),
    tile: text("Tile size (px)", "타일 크기(px)"),
  },
  part: text("Part", "구간"),
  wholeRun: text("The whole run", "전체"),
  ownRange: text("The steps below", "아래에 입력한 스텝"),
  sizedBy: text("Set the size by", "크기 기준"),
  sizings: { width: text("Width", "너비"), tile: text("Tile", "타일") },
  theme: text("Theme", "테마"),
  themes: { light: text("Light", "밝게"), dark: text("Dark", "어둡게") },
  captions: text("Caption", "설명"),
  captionKinds: {
    none: text("None", "없음"),
    phase: text("The phase", "단계 설명"),
    step: text("The step", "스텝 설명"),
  },

  download: text("Download", "다운로드"),
  cancel: text("Cancel", "취소"),
  working: text("Making the picture", "그림을 만드는 중"),
  saved: (name: string, size: string) => text(`Saved ${name}, ${size}`, `${name} 저장됨, ${size}`),

  perTile: (pixels: number) => {
    const size = Number(pixels.toPrecision(3));
    return text(`${size} px per tile`, `타일당 ${size} px`);
  },
  frames: (count: number) => text(counted(count, "frame"), `프레임 ${count}개`),
  merged: (shown: number, all: number) =>
    text(
      `Shows ${shown} of ${all} steps, and merges the rest. More seconds or a shorter part show more.`,
      `스텝 ${all}개 중 ${shown}개를 보여 주고 나머지는 합칩니다. 길이를 늘리거나 구간을 줄이면 더 많이 담깁니다.`,
    ),
  reduced: (share: number) =>
    text(
      `Scaled to ${Math.floor(100 * share)}% of the size asked for, so that every device can open it.`,
      `모든 기기에서 열리도록 요청한 크기의 ${Math.floor(100 * share)}%로 줄였습니다.`,
    ),
  outOfRange: (field: Text, least: number, most: number) =>
    text(
      `${field.en} must be a whole number from ${least} to ${most}.`,
      `${field.ko} 값은 ${least} 이상 ${most} 이하의 정수여야 합니다.`,
    ),
  tooBusy: text(
    "This has too many moving shapes for a browser to play as SVG. Choose a shorter part, a smaller map, or GIF.",
    "움직이는 도형이 너무 많아 브라우저에서 SVG로 재생하기 어렵습니다. 구간이나 맵을 줄이거나 GIF를 선택하세요.",
  ),
};
