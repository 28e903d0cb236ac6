import { text } from "../../locales/text.js";
import type { Guide } from "./guide.js";

export const nodeMap: Guide = {
  name: text("Node map", "노드 맵"),
  summary: text(
    "Battles, rewards and a boss along Bezier curves, linked into a roguelike's run map.",
    "베지어 곡선을 따라 전투, 보상, 보스를 놓고 이어 로그라이크의 진행 맵을 만듭니다.",
  ),
  options: {
    nodes: {
      label: text("Nodes", "노드 개수"),
      hint: text("How many stops the map has.", "맵에 놓을 노드의 개수입니다."),
    },
    curves: {
      label: text("Curves", "곡선"),
      hint: text(
        "One arch, or a trunk with branches. Use Edit on the picture to drag their control points.",
        "하나면 아치, 여럿이면 줄기와 가지입니다. 그림의 편집 버튼으로 제어점을 끌 수 있습니다.",
      ),
    },
    linkDistance: {
      label: text("Link distance", "연결 거리"),
      hint: text(
        "Nodes this near are linked besides the tree.",
        "이 거리 안의 노드는 트리와 별도로 더 연결합니다.",
      ),
    },
    maxLinks: {
      label: text("Most links", "최대 연결 수"),
      hint: text(
        "A node with this many takes no more. The tree ignores the limit.",
        "연결이 이만큼인 노드에는 더 잇지 않습니다. 트리는 예외입니다.",
      ),
    },
  },
  facts: {
    battles: text("Battles", "전투"),
    rewards: text("Rewards", "보상"),
    loops: text("Loops", "순환로"),
    deadEnds: text("Dead ends", "막다른 길"),
    way: text("Moves to the boss", "보스까지 이동 수"),
  },
  presets: [
    { name: text("Short run", "짧은 여정"), options: { nodes: 7, maxLinks: 3 } },
    { name: text("Forked roads", "갈림길"), options: { nodes: 28, curves: 4 } },
    {
      name: text("Winding trail", "굽잇길"),
      options: {
        nodes: 32,
        curves: [
          [
            [100, 1250],
            [500, -1500],
            [1900, 2900],
            [2300, 150],
          ],
        ],
        maxLinks: 3,
      },
    },
    { name: text("Open world", "오픈 월드"), options: { nodes: 70, maxLinks: 5 } },
  ],
};
