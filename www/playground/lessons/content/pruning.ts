import { text } from "../../../locales/text.js";
import { finished, first, type Lesson } from "../lesson.js";
import { graphOf, NINE_ROOMS } from "./maps.js";

const map = graphOf(NINE_ROOMS, { loopChance: 0 });

export const pruning: Lesson = {
  id: "prune-and-loop",
  title: text("Why prune, and why put loops back", "가지치기와 순환로"),
  summary: text(
    "Kruskal's tree, and what makes it fun to walk.",
    "크루스칼로 트리를 만들고, 걷는 재미를 더합니다.",
  ),
  scenes: [
    {
      heading: text("Too many corridors", "복도가 너무 많습니다"),
      body: text(
        "Nine rooms, 18 edges. If each became a corridor, a player could go straight to anywhere, with nothing to discover.\nEight edges are enough to connect nine rooms. The eight with the least total length are the **minimum spanning tree**.",
        "방 아홉 개에 간선이 18개입니다. 전부 복도로 만들면 어디든 곧장 갈 수 있어 탐험할 것이 없습니다.\n방 아홉 개는 간선 여덟 개면 모두 이어집니다. 그중 길이의 합이 가장 작은 것이 **최소 신장 트리**입니다.",
      ),
      map,
      at: first("graph.dropCorners"),
    },
    {
      heading: text("Shortest first", "짧은 간선부터"),
      body: text(
        "**Kruskal's algorithm** goes through the edges from short to long. Rooms that are already connected form a **set**, drawn with one band of colour.\nEdge 6-8 links two different sets, so it is taken, and the two become one set of six.",
        "**크루스칼 알고리즘**은 간선을 짧은 것부터 차례로 봅니다. 이미 이어진 방들은 한 **집합**이고, 같은 색 띠로 표시합니다.\n간선 6-8은 서로 다른 두 집합을 이으므로 채택합니다. 두 집합은 방 여섯 개짜리 하나가 됩니다.",
      ),
      map,
      at: first("graph.take", 6, 8),
    },
    {
      heading: text("Already connected: set it aside", "이미 이어졌으면 빼 둡니다"),
      body: text(
        "Edge 3-6 is next, but you can already walk from 3 to 6 by way of 8. It would only close a **cycle**, so it is set aside.",
        "다음은 간선 3-6이지만 3번에서 6번까지는 이미 8번을 거쳐 갈 수 있습니다. 넣어 봐야 **사이클**만 생기므로 따로 빼 둡니다.",
      ),
      map,
      at: first("graph.refuse", 3, 6),
    },
    {
      heading: text("Your turn", "직접 해 보기"),
      body: text(
        "Edge 2-4 is next. Look for a way from 2 to 4 along the edges taken so far. Should this edge join the tree? Answer under the picture.",
        "다음은 간선 2-4입니다. 지금까지 채택한 간선만으로 2번에서 4번까지 가는 길을 찾아보세요. 이 간선을 트리에 넣어야 할까요? 그림 아래에서 답하세요.",
      ),
      map,
      at: first("graph.try", 2, 4),
      task: "predict",
    },
    {
      heading: text("A tree is a chore", "트리만으로는 지루합니다"),
      body: text(
        "Now every room can be reached, by exactly one way. But six of the nine are dead ends, and each means walking back. Rooms 2 and 4 stand side by side, yet are four corridors apart.",
        "이제 모든 방에 갈 수 있고, 길은 하나뿐입니다. 그런데 아홉 방 중 여섯이 막다른 방이라 매번 되돌아 나와야 합니다. 2번과 4번 방은 바로 옆인데도 복도를 네 개나 지나야 합니다.",
      ),
      map,
      at: finished,
    },
    {
      heading: text("Put a few back", "몇 개만 되살립니다"),
      body: text(
        "Each edge that was set aside gets one roll of a die to return as a **loop**. Drag the chance: 0 is the tree, and 1 is the whole mesh again.",
        "빼 둔 간선마다 주사위를 한 번 굴려 **순환로**로 되살립니다. 확률을 바꿔 보세요. 0이면 트리, 1이면 처음의 메시입니다.",
      ),
      map: graphOf(NINE_ROOMS, { loopChance: 0.3 }),
      at: finished,
      control: "loopChance",
      facts: ["loops", "deadEnds"],
    },
    {
      heading: text("The same in a dungeon", "던전에서도 같습니다"),
      body: text(
        "Here the edges are dug as corridors, and it starts as a bare tree. Raise the chance until there is a choice of routes, but still a dead end or two to hide treasure in.",
        "간선을 복도로 판 던전이고, 지금은 트리뿐입니다. 길을 고를 수 있으면서도 보물을 숨길 막다른 방이 한둘 남을 때까지 확률을 올려 보세요.",
      ),
      map: { algorithm: "dungeon", options: { seed: 7, loopChance: 0 } },
      at: finished,
      control: "loopChance",
      facts: ["loops", "deadEnds"],
    },
  ],
};
