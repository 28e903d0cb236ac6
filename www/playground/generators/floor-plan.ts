import { text } from "../../locales/text.js";
import type { Guide } from "./guide.js";

export const floorPlan: Guide = {
  name: text("Floor plan", "방 배치"),
  summary: text(
    "Rooms of several cells grow on a grid, and each pair that touches shares exactly one door.",
    "여러 칸짜리 방이 격자 위로 뻗어 나가고, 맞닿은 두 방마다 문을 딱 하나 냅니다.",
  ),
  options: {
    rooms: {
      label: text("Rooms", "방 개수"),
      hint: text("In all, the special ones included.", "특수 방까지 포함한 개수입니다."),
    },
    branchChance: {
      label: text("Branch chance", "분기 확률"),
      hint: text(
        "The odds that a room grows from an open side. Low odds make long wings.",
        "빈 면에서 방이 뻗을 확률입니다. 낮을수록 길게 이어집니다.",
      ),
    },
    largeChance: {
      label: text("Large room chance", "큰 방 확률"),
      hint: text(
        "The odds that a room tries shapes of several cells. They bring loops.",
        "여러 칸짜리 모양을 시도할 확률입니다. 큰 방은 순환로를 만듭니다.",
      ),
    },
    tilesPerCell: {
      label: text("Tiles per cell", "칸당 타일 수"),
      hint: text(
        "Along one side of a cell, walls included. It moves no room.",
        "벽을 포함한 칸 한 변의 타일 수입니다. 방 배치는 바뀌지 않습니다.",
      ),
    },
  },
  facts: {
    rooms: text("Rooms", "방"),
    doors: text("Doors", "문"),
    loops: text("Loops", "순환로"),
    deadEnds: text("Dead ends", "막다른 방"),
    way: text("Doors to the boss", "보스까지의 문"),
  },
  presets: [
    { name: text("Classroom", "수업용"), options: { rooms: 6, largeChance: 1 } },
    { name: text("Single cells", "한 칸 방"), options: { rooms: 18, largeChance: 0 } },
    {
      name: text("Catacombs", "지하 묘지"),
      options: { rooms: 30, branchChance: 0.1, largeChance: 0.35, tilesPerCell: 7 },
    },
    {
      name: text("Palace", "궁전"),
      options: { rooms: 48, branchChance: 1, largeChance: 1, tilesPerCell: 13 },
    },
  ],
};
