import { text } from "../../locales/text.js";
import type { Guide } from "./guide.js";

export const maze: Guide = {
  name: text("Maze", "미로"),
  summary: text(
    "Prim's algorithm grows a maze from one cell, a door at a time.",
    "프림 알고리즘으로 한 칸에서 시작해 문을 하나씩 열며 미로를 넓힙니다.",
  ),
  options: {
    columns: {
      label: text("Columns", "가로 칸 수"),
      hint: text("Cells across.", "가로로 놓이는 칸의 수입니다."),
    },
    rows: {
      label: text("Rows", "세로 칸 수"),
      hint: text("Cells down.", "세로로 놓이는 칸의 수입니다."),
    },
    start: {
      label: text("Start cell", "시작 칸"),
      hint: text("Column and row, counted from 0.", "0부터 세는 열과 행입니다."),
    },
    frontier: {
      label: text("Pick among", "고르는 기준"),
      hint: text(
        "By edges, a cell with more visited neighbours is picked more often. By cells, all are alike.",
        "간선 기준이면 방문한 이웃이 많은 칸이 더 자주 뽑히고, 칸 기준이면 모두 같은 확률입니다.",
      ),
      words: { edges: text("Edges", "간선"), cells: text("Cells", "칸") },
    },
  },
  facts: {
    cells: text("Cells", "칸"),
    deadEnds: text("Dead ends", "막다른 길"),
    junctions: text("Junctions", "갈림길"),
    way: text("Steps to the goal", "목표까지 걸음 수"),
  },
  presets: [
    { name: text("Classroom", "수업용"), options: { columns: 5, rows: 4 } },
    {
      name: text("From the middle", "가운데에서"),
      options: { columns: 21, rows: 15, start: [10, 7], frontier: "cells" },
    },
    { name: text("Gallery", "긴 회랑"), options: { columns: 32, rows: 6, start: [0, 3] } },
    { name: text("Labyrinth", "대미궁"), options: { columns: 60, rows: 40 } },
  ],
};
