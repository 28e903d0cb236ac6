/** The player's own words. */

import { josa, text } from "./text.js";

export const words = {
  picture: text(
    "Map. Space plays, and the arrow keys step.",
    "맵. 스페이스로 재생하고 화살표 키로 한 스텝씩 이동합니다.",
  ),
  play: text("Play", "재생"),
  pause: text("Pause", "일시 정지"),
  restart: text("Restart", "처음부터"),
  detailBack: text("Previous step", "이전 스텝"),
  detailForward: text("Next step", "다음 스텝"),
  iterationBack: text("Previous iteration", "이전 반복"),
  iterationForward: text("Next iteration", "다음 반복"),
  phaseBack: text("Previous phase", "이전 단계"),
  phaseForward: text("Next phase", "다음 단계"),
  step: text("Step", "스텝"),
  phase: text("Phase", "단계"),
  speed: text("Speed", "속도"),
  zoomIn: text("Zoom in", "확대"),
  zoomOut: text("Zoom out", "축소"),
  fit: text("Fit the map", "화면에 맞추기"),
  legend: text("Legend", "범례"),
  code: text("Pseudocode", "의사 코드"),
  data: text("Live data", "실시간 데이터"),
  empty: text("Empty", "비어 있음"),
  noData: text("This phase keeps no lists.", "이 단계에서 쓰는 목록이 없습니다."),
  noSteps: text(
    "This map is too large to record, so it has no steps. Make it smaller to watch it being built.",
    "맵이 너무 커서 과정을 기록하지 않고 결과만 보여 줍니다. 크기를 줄이면 만드는 과정을 볼 수 있습니다.",
  ),
  slow: text(
    "This map is large, and the page may pause while it is made.",
    "큰 맵이라 만드는 동안 페이지가 잠시 멈출 수 있습니다.",
  ),
  generate: text("Make the map", "맵 만들기"),
  working: text("Making the map…", "맵을 만드는 중…"),
  done: text("Done", "완료"),

  why: text("Why is this here?", "이건 왜 여기 있을까?"),
  whyHelp: text(
    "Click anything in the picture to see the step that made it. Or aim with the arrow keys, and press Enter.",
    "그림에서 궁금한 것을 누르면 그것이 만들어진 스텝으로 갑니다. 화살표 키로 조준하고 Enter를 눌러도 됩니다.",
  ),
  whyNothing: text(
    "No step shown here made anything at that spot. Try another.",
    "그 자리에는 이 구간에서 만든 것이 없습니다. 다른 곳을 골라 보세요.",
  ),
  backTo: (step: number) => text(`Back to step ${step}`, `스텝 ${josa(step, "으로")} 돌아가기`),

  predict: text("Predict", "예측하기"),

  check: text("Check", "확인"),
  skip: text("Skip", "건너뛰기"),
  next: text("Continue", "계속"),
  right: text("Right.", "정답입니다."),
  wrong: text("Not quite.", "아쉽지만 틀렸습니다."),
  missed: text("missed", "놓침"),
  stopPredicting: text("Stop predicting", "예측 그만하기"),
  score: (right: number, asked: number) =>
    text(`Score ${right}/${asked}`, `점수 ${right}/${asked}`),

  edit: text("Edit", "직접 편집"),
  undo: text("Undo", "실행 취소"),
  remove: text("Delete the point", "점 삭제"),
  nextPoint: text("Next point", "다음 점"),
  point: (index: number, x: string, y: string) =>
    text(
      `Point ${index} is at (${x}, ${y}). Drag it or move it with the arrow keys; Enter lets go.`,
      `${index}번 점의 위치는 (${x}, ${y})입니다. 끌거나 화살표 키로 옮기고 Enter로 놓습니다.`,
    ),
  editPoints: text(
    "Click to add a point, drag one, or pick one and press the bin. By keyboard: arrows aim, Enter adds, N picks the next point, and Delete removes it.",
    "빈 곳을 누르면 점 추가, 끌면 이동, 휴지통으로 삭제합니다. 키보드로는 화살표로 조준, Enter로 추가, N으로 다음 점 선택, Delete로 삭제.",
  ),
  editCurves: text(
    "Drag a square control point to bend its curve. By keyboard: N picks the next point, and the arrows move it.",
    "네모난 제어점을 끌어 곡선을 바꿔 보세요. 키보드로는 N으로 다음 점을 고르고 화살표로 옮깁니다.",
  ),
  editStart: (x: number, y: number) =>
    text(
      `The maze grows from (${x}, ${y}). Click another cell, or move the start with the arrow keys.`,
      `미로는 (${x}, ${y})에서 자라납니다. 다른 칸을 누르거나 화살표 키로 시작 칸을 옮기세요.`,
    ),
};
