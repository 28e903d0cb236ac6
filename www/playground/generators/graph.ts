import { text } from "../../locales/text.js";
import type { Guide } from "./guide.js";

export const graph: Guide = {
  name: text("Graph", "그래프"),
  summary: text(
    "Bowyer-Watson links points by triangles, and Kruskal prunes them to a tree with a few loops.",
    "보이어-왓슨으로 점을 삼각형으로 잇고, 크루스칼로 순환로가 조금 남은 트리를 만듭니다.",
  ),
  options: {
    count: {
      label: text("Points", "점 개수"),
      hint: text("How many points to scatter.", "흩뿌릴 점의 개수입니다."),
    },
    points: {
      label: text("Your points", "직접 넣은 점"),
      hint: text("They replace the scattered ones.", "흩뿌린 점 대신 쓰입니다."),
    },
    loopChance: {
      label: text("Loop chance", "순환로 확률"),
      hint: text(
        "The odds that an edge outside the tree stays.",
        "트리에 들지 못한 간선을 남길 확률입니다.",
      ),
    },
    superTriangle: {
      label: text("Super triangle", "슈퍼 삼각형"),
      hint: text(
        "Infinite is always right. A finite one, as in most tutorials, can lose edges.",
        "무한대는 언제나 정확합니다. 튜토리얼에 흔한 유한 삼각형은 간선을 잃을 수 있습니다.",
      ),
      words: { infinite: text("Infinite", "무한대") },
    },
  },
  facts: {
    points: text("Points", "점"),
    triangles: text("Triangles", "삼각형"),
    loops: text("Loops", "순환로"),
    deadEnds: text("Dead ends", "막다른 길"),
    treeLength: text("Tree length", "트리 길이"),
  },
  presets: [
    { name: text("Classroom", "수업용"), options: { count: 7 } },
    { name: text("Bare tree", "트리만"), options: { count: 60, loopChance: 0 } },
    { name: text("Road network", "도로망"), options: { count: 200, loopChance: 0.35 } },
    {
      name: text("The tutorial bug", "튜토리얼의 버그"),
      options: {
        points: [40, 21, 75, 60, 81, 50, 59, 58, 50, 22, 3, 88, 46, 41, 44, 19, 83, 41, 10, 77],
        superTriangle: 1,
      },
    },
  ],
};
