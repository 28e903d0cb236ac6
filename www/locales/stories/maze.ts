import { counted, josa, type StoryWording, text } from "../text.js";
import { cell, same, sideName } from "./common.js";

function bits(mask: number): string {
  return mask.toString(2).padStart(4, "0");
}

function arrows(mask: number): string {
  return [..."←→↑↓"].filter((_, side) => mask & (1 << side)).join("");
}

export const maze: StoryWording = {
  phases: {
    "maze.grow": {
      name: text("Grow", "확장"),
      idea: text(
        "Prim's algorithm adds one cell at a time, through one new door, so no cycle can form. Each cell takes constant time: O(n) in all.",
        "프림 알고리즘은 새 문 하나로 한 칸씩만 붙이므로 사이클이 생기지 않습니다. 칸마다 상수 시간이 들어 전체는 O(n)입니다.",
      ),
      code: {
        start: text("visit start; list its neighbours", "시작 칸 방문, 이웃을 프런티어에 추가"),
        while: text("while the frontier is not empty:", "프런티어가 빌 때까지:"),
        pick: text("  c = take a random frontier cell", "  c = 프런티어에서 무작위로 꺼낸 칸"),
        join: text("  n = a random visited neighbour", "  n = 방문한 이웃 중 무작위 하나"),
        carve: text(
          "  mask[c] |= side; mask[n] |= facing",
          "  mask[c] |= 방향; mask[n] |= 반대 방향",
        ),
        extend: text("  list c's unvisited neighbours", "  c의 미방문 이웃을 프런티어에 추가"),
      },
    },
    "maze.flood": {
      name: text("Flood", "탐색"),
      idea: text(
        "A breadth-first search spreads from the start, one step a wave, to find the farthest cell. It reaches each cell once: O(n).",
        "너비 우선 탐색이 시작 칸에서 한 걸음씩 퍼지며 가장 먼 칸을 찾습니다. 칸마다 한 번만 들르므로 O(n)입니다.",
      ),
      code: {
        while: text("while the wave is not empty:", "물결이 빌 때까지:"),
        wave: text("  wave = new cells one door on", "  물결 = 문 하나 너머의 새 칸들"),
        goal: text("goal = the last cell reached", "목표 = 마지막에 닿은 칸"),
        way: text("follow the doors back to the start", "문을 따라 시작 칸까지 되짚기"),
      },
    },
  },
  phrases: {
    "maze.start": (x, y, added) =>
      text(
        `The maze starts as cell ${cell(x, y)}. The frontier is what it can grow into: ${counted(added, "neighbour")} so far.`,
        `미로는 ${cell(x, y)} 칸에서 시작합니다. 다음에 붙일 수 있는 칸을 프런티어라고 하며, 지금은 ${added}칸입니다.`,
      ),
    "maze.pick": (x, y, frontier, visited) =>
      text(
        `Cell ${cell(x, y)} is drawn from the ${frontier} on the frontier. ${visited === 1 ? "It has one visited neighbour to join." : `It will join one of its ${visited} visited neighbours; joining two would close a cycle.`}`,
        `프런티어 ${frontier}칸 중 ${cell(x, y)} 칸을 뽑았습니다. ${visited === 1 ? "이어 붙일 방문한 이웃은 하나뿐입니다." : `방문한 이웃 ${visited}칸 중 하나에만 잇습니다. 둘에 이으면 사이클이 생깁니다.`}`,
      ),
    "maze.carve": (side, x, y, before) => {
      const facing = 1 << (side ^ 1);
      const change = `${bits(before)} | ${bits(facing)} = ${bits(before | facing)}`;
      return text(
        `A door opens ${sideName(side).en}, so the new cell's mask is ${bits(1 << side)}. Cell ${cell(x, y)} sets the facing bit: ${change}.`,
        `${sideName(side).ko} 문이 열려 새 칸의 비트 플래그는 ${bits(1 << side)}입니다. ${cell(x, y)} 칸은 마주 보는 비트를 켭니다: ${change}.`,
      );
    },
    "maze.extend": (x, y, added, left) =>
      text(
        `Cell ${cell(x, y)} is in the maze, and ${added ? `brings ${counted(added, "new neighbour")} to the frontier` : "has no new neighbour for the frontier"}. ${left ? `${counted(left, "cell")} to go.` : "The frontier is empty, so the maze is whole."}`,
        `${cell(x, y)} 칸이 미로에 들어왔고, ${added ? `새 이웃 ${added}칸이 프런티어에 추가됩니다` : "프런티어에 추가할 새 이웃은 없습니다"}. ${left ? `${left}칸 남았습니다.` : "프런티어가 비어 모든 칸이 이어졌습니다."}`,
      ),
    "maze.wave": (distance, count) =>
      text(
        `The wave passes through the open doors: ${counted(count, "cell lies", "cells lie")} ${counted(distance, "step")} from the start.`,
        `물결이 열린 문을 지납니다. 시작 칸에서 ${distance}걸음 떨어진 칸은 ${count}개입니다.`,
      ),
    "maze.goal": (x, y, steps) =>
      text(
        `Cell ${cell(x, y)} was reached last, after ${counted(steps, "step")}. None is farther, so it is the goal.`,
        `${cell(x, y)} 칸에 ${steps}걸음 만에 마지막으로 닿았습니다. 더 먼 칸이 없으므로 여기가 목표입니다.`,
      ),
    "maze.way": (steps) =>
      text(
        `A maze with no cycle has one way between any two cells. This one takes ${counted(steps, "step")}.`,
        `사이클이 없는 미로에서는 두 칸 사이의 길이 하나뿐입니다. 이 길은 ${steps}걸음입니다.`,
      ),
    "maze.done": (cells, steps) =>
      text(
        `A perfect maze: ${counted(cells, "cell")}, ${counted(cells - 1, "door")}, and ${counted(steps, "step")} from start to goal.`,
        `완전 미로가 완성되었습니다. ${cells}칸에 문은 ${cells - 1}개이고, 목표까지 ${steps}걸음입니다.`,
      ),
    "maze.listed": (x, y, weight) =>
      text(`${cell(x, y)} · weight ${weight}`, `${cell(x, y)} · 가중치 ${weight}`),
    "maze.mask": (x, y, mask) => same(`${cell(x, y)} · ${bits(mask)} = ${mask} ${arrows(mask)}`),
    "maze.bits": (mask) => same(bits(mask)),
    "maze.cell": (x, y) => same(cell(x, y)),
    "maze.askMask": (x, y, side, before) =>
      text(
        `Cell ${cell(x, y)} has mask ${bits(before)} (bits: down, up, right, left). Its ${sideName(side).en} door opens. What is its mask then?`,
        `${cell(x, y)} 칸의 비트 플래그 ${josa(bits(before), "은")} 아래, 위, 오른쪽, 왼쪽 순입니다. ${sideName(side).ko} 문이 열리면 어떻게 바뀔까요?`,
      ),
    "maze.askFrontier": (x, y) =>
      text(
        `Cell ${cell(x, y)} has joined the maze. Which of its neighbours are new to the frontier?`,
        `${cell(x, y)} 칸이 미로에 들어왔습니다. 이웃 중 프런티어에 새로 추가되는 칸은 어디일까요?`,
      ),
  },
  labels: {
    "maze.visited": text("Visited", "방문한 칸"),
    "maze.frontier": text("Frontier", "프런티어"),
    "maze.inHand": text("Picked", "뽑힌 칸"),
    "maze.option": text("Could join", "이을 후보"),
    "maze.opening": text("New door", "새 문"),
    "maze.wave": text("Wave", "물결"),
    "maze.frontierList": text("Frontier", "프런티어"),
    "maze.maskList": text("Door masks (↓↑→←)", "문 비트 플래그 (↓↑→←)"),
  },
  errors: {
    startOutside: "미로 안의 칸이어야 합니다: x는 columns보다, y는 rows보다 작아야 합니다",
  },
};
