import { type Text, text } from "../../locales/text.js";

export const words = {
  play: text("Walk", "걸어 보기"),
  restart: text("Restart", "다시 시작"),
  newMap: text("New map", "새 맵"),
  leave: text("Leave", "나가기"),
  pad: text("Direction pad", "방향 패드"),
  go: text("Go", "이동"),
  steps: text("Steps", "걸음 수"),
  yourWay: text("Your way", "내 경로"),
  shortestWay: text("Shortest", "최단 경로"),
  noPoints: text("This graph has no point to stand on.", "이 그래프에는 서 있을 점이 없습니다."),

  findFlag: text("Find the flag.", "깃발을 찾으세요."),
  findBoss: text("Reach the boss.", "보스까지 가세요."),
  findBossRoom: text("Reach the skull in the boss room.", "보스 방의 해골까지 가세요."),
  byKeys: text(
    "Walk with the arrow keys or WASD, or click a spot that you have seen.",
    "방향키나 WASD로 걷거나, 이미 본 곳을 클릭하세요.",
  ),
  byTouch: text("Use the pad, or tap a spot.", "패드를 쓰거나 갈 곳을 탭하세요."),
  nodesByKeys: text(
    "Click a ringed neighbour, or choose one with the arrow keys or WASD and press Enter.",
    "고리가 있는 이웃을 클릭하거나, 방향키나 WASD로 고른 뒤 Enter를 누르세요.",
  ),
  nodesByTouch: text("Tap a ringed neighbour.", "고리가 있는 이웃을 탭하세요."),

  wall: text("A wall is in the way.", "벽에 막혔습니다."),
  deadEnd: text("A dead end.", "막다른 곳입니다."),
  passage: text("A passage.", "통로입니다."),
  junction: text("A junction.", "갈림길입니다."),
  nothingThatWay: text("No neighbour lies that way.", "그쪽에는 이웃이 없습니다."),
  startIsGoal: text(
    "This map is so small that the start is the goal.",
    "맵이 아주 작아서 시작 지점이 곧 목표입니다.",
  ),
};

export const sides = {
  left: text("left", "왼쪽"),
  right: text("right", "오른쪽"),
  up: text("up", "위쪽"),
  down: text("down", "아래쪽"),
};

/** A normal room has only its number. */
export const roomKinds: Record<string, Text | undefined> = {
  entrance: text("The entrance", "입구 방"),
  exit: text("The exit room", "출구 방"),
  start: text("The start room", "시작 방"),
  treasure: text("The treasure room", "보물 방"),
  shop: text("The shop", "상점"),
  secret: text("The secret room", "비밀 방"),
  boss: text("The boss room", "보스 방"),
};

export const nodeKinds = {
  battle: text("Battle", "전투"),
  reward: text("Reward", "보상"),
  boss: text("Boss", "보스"),
  point: text("Point", "점"),
};
