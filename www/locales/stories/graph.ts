import { counted, josa, rounded, type StoryWording, type Text, text } from "../text.js";
import { same } from "./common.js";

/** Points go by their index, and the super triangle's corners by -1, -2 and -3. */
function named(...vertices: number[]): string {
  const rank = (vertex: number): number => (vertex < 0 ? 2 ** 32 - vertex : vertex);
  const inOrder = vertices.sort((a, b) => rank(a) - rank(b));
  return inOrder.map((vertex) => (vertex < 0 ? "ABC"[-1 - vertex] : vertex)).join("-");
}

function verdict(bad: number): Text {
  return bad
    ? text("The triangle is bad.", "제거할 삼각형입니다.")
    : text("The triangle stays.", "이 삼각형은 남습니다.");
}

/** Cut, not rounded, and with the digits it takes to see which side of the odds a roll is on. */
function against(roll: number, chance: number, kept: number): string {
  const scale = Math.abs(roll - chance) < 0.002 ? 1e6 : 1e3;
  return `${Math.floor(roll * scale) / scale} ${kept ? "<" : "≥"} ${Math.floor(chance * scale + 1e-6) / scale}`;
}

export const graph: StoryWording = {
  phases: {
    "graph.triangulate": {
      name: text("Triangulate", "삼각분할"),
      idea: text(
        "In a Delaunay triangulation, the circle through a triangle's corners (its circumcircle) holds no other point. Bowyer-Watson adds one point at a time and mends only what it breaks: about O(n log n).",
        "들로네 삼각분할에서는 삼각형의 세 꼭짓점을 지나는 원(외접원) 안에 다른 점이 없습니다. 보이어-왓슨은 점을 하나씩 넣고 깨진 곳만 고치므로 약 O(n log n)입니다.",
      ),
      code: {
        enclose: text("mesh = one super triangle", "메시 = 슈퍼 삼각형 하나"),
        insert: text("for each point p:", "각 점 p마다:"),
        locate: text("  walk to the triangle that holds p", "  p를 품은 삼각형까지 이동"),
        each: text(
          "  for it, and each t next to a bad one:",
          "  그 삼각형과 제거 대상의 이웃 t마다:",
        ),
        bad: text("    p in t's circumcircle: t is bad", "    p가 t의 외접원 안: t는 제거 대상"),
        good: text("    else: the edge to t is on the rim", "    아니면: t와 맞닿은 변은 테두리"),
        cavity: text("  remove the bad triangles", "  제거 대상을 모두 지우기"),
        fan: text("  join p to each edge of the rim", "  테두리의 각 변과 p를 연결"),
        drop: text("drop what touches a corner", "슈퍼 삼각형에 닿은 것을 제거"),
      },
    },
    "graph.prune": {
      name: text("Prune", "가지치기"),
      idea: text(
        "Kruskal's algorithm takes edges from short to long and keeps those that join two separate sets, which gives the minimum spanning tree. The sort costs the most: O(n log n).",
        "크루스칼 알고리즘은 짧은 간선부터 보며 서로 다른 집합을 잇는 것만 남겨 최소 신장 트리를 만듭니다. 정렬이 가장 오래 걸려 O(n log n)입니다.",
      ),
      code: {
        sets: text("each point is a set of its own", "점마다 자기만의 집합으로 시작"),
        next: text("for each edge a-b, shortest first:", "짧은 순서로 각 간선 a-b마다:"),
        if: text("  if find(a) ≠ find(b):", "  find(a) ≠ find(b)이면:"),
        take: text("    add it to the tree; union(a, b)", "    트리에 추가하고 union(a, b)"),
        refuse: text("  else: set it aside", "  아니면: 따로 빼 두기"),
      },
    },
    "graph.loops": {
      name: text("Loops", "순환로"),
      idea: text(
        "In a tree, every side trip ends in walking back. So each spare edge gets one roll for a chance to return as a loop: O(n).",
        "트리뿐인 맵에서는 옆길에 들 때마다 되돌아 나와야 합니다. 그래서 남은 간선마다 주사위를 한 번 굴려 일부를 순환로로 되살리며, O(n)입니다.",
      ),
      code: {
        each: text("for each edge set aside:", "빼 둔 간선마다:"),
        roll: text("  roll a number from 0 to 1", "  0 이상 1 미만의 난수 뽑기"),
        keep: text("  if roll < loopChance: keep it", "  난수 < loopChance이면: 남기기"),
        prune: text("  else: prune it", "  아니면: 버리기"),
      },
    },
  },
  phrases: {
    "graph.enclose": () =>
      text(
        "The mesh starts as one super triangle, A-B-C, so that every point to come lands inside some triangle.",
        "메시는 슈퍼 삼각형 A-B-C 하나로 시작합니다. 그래야 앞으로 넣을 점이 모두 어떤 삼각형 안에 들어갑니다.",
      ),
    "graph.infinite": () =>
      text(
        "Its corners move infinitely far away, since at any finite size they could steal edges. An edge to a corner is now a ray.",
        "유한한 크기에서는 간선을 잃을 수 있어 꼭짓점을 무한히 멀리 보냅니다. 이제 꼭짓점으로 가는 변은 반직선입니다.",
      ),
    "graph.insert": (point, x, y) =>
      text(
        `Point ${point}, at (${rounded(x)}, ${rounded(y)}), is next. Any triangle whose circumcircle holds it has to go.`,
        `다음은 (${rounded(x)}, ${rounded(y)})에 있는 ${point}번 점입니다. 이 점을 외접원 안에 품은 삼각형은 모두 없애야 합니다.`,
      ),
    "graph.merged": (point, earlier) =>
      text(
        `Point ${point} lies exactly on point ${earlier}, so the two are merged and nothing changes.`,
        `${point}번 점은 ${earlier}번 점과 위치가 같아 하나로 합칩니다. 메시는 그대로입니다.`,
      ),
    "graph.locate": (point, a, b, c, crossed) =>
      text(
        `Point ${point} lies in triangle ${named(a, b, c)}${crossed ? `, found by a walk across ${counted(crossed, "edge")}` : ""}. The search for bad triangles spreads from there.`,
        `${crossed ? `변 ${crossed}개를 건너 찾아가 보니 ` : ""}${point}번 점은 삼각형 ${named(a, b, c)} 안에 있습니다. 여기서부터 제거할 삼각형을 찾습니다.`,
      ),
    "graph.testCircle": (point, a, b, c, bad, distance, radius) => {
      const [name, far, reach] = [named(a, b, c), rounded(distance), rounded(radius)];
      if (far === reach || !Number.isFinite(radius) || distance < radius !== Boolean(bad)) {
        return text(
          `Point ${point} is on the circumcircle of ${name}, or all but: exact arithmetic and a fixed tie rule decide. ${verdict(bad).en}`,
          `${point}번 점이 ${name}의 외접원 위에 있거나 아주 가까워, 정확한 연산과 정해진 규칙으로 가립니다. ${verdict(bad).ko}`,
        );
      }
      return text(
        `Point ${point} is ${bad ? "inside" : "outside"} the circumcircle of ${name}: ${far} from its centre, with radius ${reach}. ${verdict(bad).en}`,
        `${point}번 점은 ${name}의 외접원 ${bad ? "안" : "밖"}에 있습니다(중심까지 거리 ${far}, 반지름 ${reach}). ${verdict(bad).ko}`,
      );
    },
    "graph.testHalfPlane": (point, a, b, c, bad) =>
      text(
        `Triangle ${named(a, b, c)} reaches infinity, so its circumcircle is a half-plane. Point ${point} is ${bad ? "inside" : "outside"} it. ${verdict(bad).en}`,
        `삼각형 ${named(a, b, c)}의 꼭짓점이 무한히 멀어 외접원은 반평면이 됩니다. ${point}번 점은 그 ${bad ? "안" : "밖"}에 있습니다. ${verdict(bad).ko}`,
      ),
    "graph.testWhole": (point) =>
      text(
        `The circumcircle of A-B-C covers the whole plane, and point ${point} with it. ${verdict(1).en}`,
        `A-B-C의 외접원은 평면 전체이므로 ${point}번 점도 그 안에 있습니다. ${verdict(1).ko}`,
      ),
    "graph.cavity": (point, bad, rim) =>
      text(
        `Point ${point} lies inside ${bad === 1 ? "1 circumcircle, so that triangle goes" : `${bad} circumcircles, so those triangles go`}. The hole has a rim of ${rim} edges.`,
        `외접원이 ${point}번 점을 포함하는 삼각형 ${bad}개를 없앱니다. 남은 구멍의 테두리는 변 ${rim}개입니다.`,
      ),
    "graph.fan": (point, rim) =>
      text(
        `Point ${point} is joined to each edge of the rim, making ${rim} new triangles. Every circumcircle is empty again.`,
        `${point}번 점을 테두리의 각 변과 이어 새 삼각형 ${rim}개를 만듭니다. 모든 외접원이 다시 비었습니다.`,
      ),
    "graph.dropCorners": (triangles, edges) =>
      text(
        `All points are in. The corners go, with all that touches them, which leaves ${counted(triangles, "triangle")} and ${counted(edges, "edge")}.`,
        `점을 모두 넣었습니다. 슈퍼 삼각형의 꼭짓점과 거기 닿은 것을 지우면 삼각형 ${triangles}개, 간선 ${edges}개가 남습니다.`,
      ),
    "graph.losses": (edges, points) =>
      edges
        ? text(
            `The corners were too near: ${counted(edges, "edge")} of the true triangulation went with them${points ? `, leaving ${counted(points, "point")} with no edge at all` : ""}.`,
            `꼭짓점이 너무 가까워 올바른 삼각분할의 간선 ${edges}개를 잃었습니다.${points ? ` 점 ${points}개는 아무 데도 이어지지 않습니다.` : ""}`,
          )
        : text(
            "This super triangle was large enough for these points: no edge is lost. For other points it may not be.",
            "이 점들에는 슈퍼 삼각형이 충분히 커서 잃은 간선이 없습니다. 점이 달라지면 모자랄 수 있습니다.",
          ),
    "graph.try": (a, b, length) =>
      text(
        `Edge ${a}-${b} is next shortest, at ${rounded(length)}. Are its ends joined already?`,
        `다음으로 짧은 간선은 길이 ${rounded(length)}인 ${a}-${b}입니다. 양 끝이 이미 이어져 있을까요?`,
      ),
    "graph.take": (a, b, size) =>
      text(
        `${a} and ${b} are in different sets, so edge ${a}-${b} joins the tree. Their sets become one, of ${size}.`,
        `${a}번과 ${b}번 점은 서로 다른 집합에 속하므로 간선 ${josa(`${a}-${b}`, "을")} 트리에 넣습니다. 두 집합을 합치면 점이 ${size}개입니다.`,
      ),
    "graph.refuse": (a, b) =>
      text(
        `Edge ${a}-${b} is next shortest, but ${a} and ${b} are already joined, so it would close a cycle. It is set aside.`,
        `${a}번과 ${b}번 점은 이미 이어져 있어 간선 ${josa(`${a}-${b}`, "을")} 넣으면 사이클이 생깁니다. 따로 빼 둡니다.`,
      ),
    "graph.roll": (a, b, roll, chance, kept) =>
      text(
        `Edge ${a}-${b} rolls ${against(roll, chance, kept)}, so it ${kept ? "stays as a loop" : "is pruned"}.`,
        `간선 ${a}-${b}의 난수는 ${against(roll, chance, kept)}이므로 ${kept ? "순환로로 남깁니다" : "버립니다"}.`,
      ),
    "graph.done": (tree, loops) =>
      text(
        `The finished graph: ${counted(tree, "tree edge")} and ${counted(loops, "loop")}.`,
        `그래프가 완성되었습니다. 트리 간선 ${tree}개와 순환로 ${loops}개입니다.`,
      ),
    "graph.triangle": (a, b, c) => same(`△ ${named(a, b, c)}`),
    "graph.edge": (a, b) => same(named(a, b)),
    "graph.waitingEdge": (a, b, length) => same(`${a}-${b} · ${rounded(length)}`),
    "graph.treeEdge": (a, b, length) =>
      text(`${a}-${b} · ${rounded(length)} · tree`, `${a}-${b} · ${rounded(length)} · 트리`),
    "graph.spareEdge": (a, b, length) =>
      text(`${a}-${b} · ${rounded(length)} · cycle`, `${a}-${b} · ${rounded(length)} · 사이클`),
    "graph.setRow": (size, ...members) =>
      same(
        `{${members.join(", ")}${size > members.length ? `, … +${size - members.length}` : ""}}`,
      ),
    "graph.rollRow": (a, b, roll, chance, kept) =>
      text(
        `${a}-${b} · ${against(roll, chance, kept)} · ${kept ? "loop" : "pruned"}`,
        `${a}-${b} · ${against(roll, chance, kept)} · ${kept ? "순환로" : "버림"}`,
      ),
    "graph.askBad": (point) =>
      text(
        `Which triangles are bad? Choose all whose circumcircle holds point ${point}.`,
        `어느 삼각형을 제거해야 할까요? 외접원이 ${point}번 점을 포함하는 삼각형을 모두 고르세요.`,
      ),
    "graph.askTaken": (a, b) =>
      text(
        `Edge ${a}-${b} is next shortest. Does it join the tree?`,
        `다음으로 짧은 간선은 ${a}-${b}입니다. 트리에 들어갈까요?`,
      ),
  },
  labels: {
    "graph.circle": text("Circumcircle", "외접원"),
    "graph.walked": text("Walk", "찾아간 길"),
    "graph.bad": text("Bad", "제거 대상"),
    "graph.good": text("Stays", "유지"),
    "graph.set": text("One set", "같은 집합"),
    "graph.cornerEdge": text("Edge to a corner", "슈퍼 삼각형 쪽 변"),
    "graph.waiting": text("Waiting", "대기 중"),
    "graph.spare": text("Set aside", "빼 둔 간선"),
    "graph.lost": text("Lost", "잃은 간선"),
    "graph.cycle": text("Cycle", "사이클"),
    "graph.tree": text("Tree", "최소 신장 트리"),
    "graph.rim": text("Rim", "테두리"),
    "graph.tried": text("Under test", "검사 중"),
    "graph.taken": text("New edge", "새 간선"),
    "graph.refused": text("Refused", "탈락"),
    "graph.inHand": text("New point", "새 점"),
    "graph.badList": text("Bad triangles", "제거할 삼각형"),
    "graph.rimList": text("Rim", "테두리"),
    "graph.edgeList": text("Edges by length", "길이순 간선"),
    "graph.setList": text("Union-find sets", "유니온 파인드 집합"),
    "graph.rollList": text("Rolls against the odds", "난수와 확률"),
  },
  errors: {},
};
