import { text } from "../../locales/text.js";
import type { Guide } from "./guide.js";

export const dungeon: Guide = {
  name: text("Dungeon", "던전"),
  summary: text(
    "Rooms are pushed apart and linked by a pruned triangulation, and A* digs the corridors.",
    "방을 서로 밀어낸 뒤 삼각분할과 최소 신장 트리로 잇고, A*로 복도를 팝니다.",
  ),
  options: {
    rooms: {
      label: text("Rooms", "방 개수"),
      hint: text("How many blocks are kept as rooms.", "방으로 남길 블록의 개수입니다."),
    },
    loopChance: {
      label: text("Loop chance", "순환로 확률"),
      hint: text(
        "The odds that an edge outside the tree gets a corridor too.",
        "트리에 들지 못한 간선에도 복도를 팔 확률입니다.",
      ),
    },
    minRoomSize: {
      label: text("Smallest side", "방 최소 크기"),
      hint: text("The shortest that a room's side can be.", "방 한 변의 최소 타일 수입니다."),
    },
    maxRoomSize: {
      label: text("Largest side", "방 최대 크기"),
      hint: text("The longest that a room's side can be.", "방 한 변의 최대 타일 수입니다."),
    },
    spread: {
      label: text("Spread", "방 간격"),
      hint: text(
        "Extra tiles between rooms, which make corridors longer.",
        "방 사이에 더 둘 타일 수입니다. 클수록 복도가 길어집니다.",
      ),
    },
    shape: {
      label: text("Outline", "전체 모양"),
      hint: text("The shape that the rooms fill.", "방을 흩뿌릴 영역의 모양입니다."),
      words: { ellipse: text("Ellipse", "타원"), rectangle: text("Rectangle", "직사각형") },
    },
  },
  facts: {
    rooms: text("Rooms", "방"),
    loops: text("Loops", "순환로"),
    deadEnds: text("Dead ends", "막다른 방"),
    corridorTiles: text("Corridor tiles", "복도 타일"),
    way: text("Steps to the exit", "출구까지 걸음 수"),
  },
  presets: [
    { name: text("Classroom", "수업용"), options: { rooms: 6, loopChance: 0.3 } },
    {
      name: text("Catacombs", "지하 묘지"),
      options: { rooms: 60, minRoomSize: 3, maxRoomSize: 6, spread: 0, loopChance: 0.08 },
    },
    {
      name: text("Fortress", "요새"),
      options: {
        rooms: 20,
        minRoomSize: 8,
        maxRoomSize: 14,
        spread: 0,
        loopChance: 0.3,
        shape: "rectangle",
      },
    },
    {
      name: text("Mines", "광산"),
      options: { rooms: 18, minRoomSize: 3, maxRoomSize: 9, spread: 8, loopChance: 0.12 },
    },
  ],
};
