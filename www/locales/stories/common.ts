import { type StoryWording, type Text, text } from "../text.js";

const sides = [
  text("left", "왼쪽"),
  text("right", "오른쪽"),
  text("up", "위쪽"),
  text("down", "아래쪽"),
];

/** A side by its number: left 0, right 1, up 2, down 3. */
export function sideName(side: number): Text {
  return sides[side] ?? text("?", "?");
}

export function cell(x: number, y: number): string {
  return `(${x}, ${y})`;
}

/** For what reads alike in both languages. */
export function same(symbols: string): Text {
  return text(symbols, symbols);
}

export const common: StoryWording = {
  phases: {
    done: {
      name: text("Done", "완성"),
      idea: text("The map is finished.", "맵이 완성되었습니다."),
      code: {},
    },
  },
  phrases: {
    yes: () => text("Yes", "예"),
    no: () => text("No", "아니요"),
  },
  labels: {
    wall: text("Wall", "벽"),
    start: text("Start", "시작"),
    goal: text("Goal", "목표"),
    way: text("Shortest way", "최단 경로"),
    loop: text("Loop", "순환로"),
  },
  errors: {
    algorithm: "maze, graph, dungeon, node-map, floor-plan 중 하나여야 합니다",
    unknown: "이 생성기의 옵션이 아닙니다",
    coordinateRange: "0이거나 절댓값이 1e-50 이상 1e50 이하인 유한한 수여야 합니다",
    oddCoordinates: "점마다 x와 y가 모두 있어야 합니다",
    tooManyPoints: "점이 4,000,000개 이하여야 합니다",
  },
};
