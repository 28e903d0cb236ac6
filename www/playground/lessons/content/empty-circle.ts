import { text } from "../../../locales/text.js";
import { first, type Lesson } from "../lesson.js";
import { graphOf, NINE_ROOMS } from "./maps.js";

const map = graphOf(NINE_ROOMS);
const triangulated = first("graph.dropCorners");

export const emptyCircle: Lesson = {
  id: "empty-circle",
  title: text("Delaunay: the empty circle", "들로네 삼각분할: 비어 있는 원"),
  summary: text(
    "From your first circumcircle to writing Bowyer-Watson.",
    "외접원이 처음이어도 보이어-왓슨을 직접 짤 수 있습니다.",
  ),
  scenes: [
    {
      heading: text("Which rooms are neighbours?", "어느 방끼리 이웃일까요?"),
      body: text(
        "Each point is a room. We want to link the rooms that are near each other, with no links crossing. Filling the space between them with triangles does that, and the result is called a **mesh**.\nMany meshes are possible. This one avoids thin triangles, and it follows from a single rule.",
        "점 하나가 방 하나입니다. 가까운 방끼리, 선이 엇갈리지 않게 잇고 싶습니다. 점 사이를 삼각형으로 채우면 되는데, 이것을 **메시**라고 합니다.\n채우는 방법은 많습니다. 그중 이 메시는 가느다란 삼각형을 피하며, 규칙 하나로 정해집니다.",
      ),
      map,
      at: triangulated,
    },
    {
      heading: text("The rule: every circle is empty", "규칙: 모든 원이 비어 있을 것"),
      body: text(
        "Exactly one circle passes through a triangle's three corners: its **circumcircle**. Point at or tap each triangle, and look for a point inside its circle.\nThere never is one. A mesh with this property is a **Delaunay triangulation**.",
        "삼각형의 세 꼭짓점을 지나는 원은 딱 하나이고, 이를 **외접원**이라고 합니다. 삼각형을 하나씩 눌러 원 안에 점이 있는지 찾아보세요.\n하나도 없습니다. 이런 메시가 **들로네 삼각분할**입니다.",
      ),
      map,
      at: triangulated,
      task: "circles",
    },
    {
      heading: text("A new point breaks the rule", "새 점이 규칙을 깹니다"),
      body: text(
        "**Bowyer-Watson** builds that mesh one point at a time. Go back to when points 0 to 6 were in, and add point 7. (Ignore the dashed lines for now.)\nIt lands inside the circumcircle of triangle 0-2-6. That circle is no longer empty, so the triangle is **bad**, and is hatched.",
        "**보이어-왓슨**은 점을 하나씩 넣으며 이 메시를 만듭니다. 0~6번 점까지 넣은 때로 돌아가 7번 점을 넣어 봅시다. (점선은 잠시 무시하세요.)\n7번 점이 삼각형 0-2-6의 외접원 안에 들어왔습니다. 원이 더는 비어 있지 않으므로 이 삼각형은 **제거 대상**이고, 빗금으로 표시합니다.",
      ),
      map,
      at: first("graph.testCircle", 7, 0, 2, 6),
    },
    {
      heading: text("Outside the circle: it stays", "원 밖이면 그대로"),
      body: text(
        "Put the same question to the other triangles. Point 7 is outside the circumcircle of 2-4-6, so that circle is still empty and the triangle stays.",
        "다른 삼각형에도 같은 질문을 합니다. 7번 점은 2-4-6의 외접원 밖에 있습니다. 원이 여전히 비어 있으니 이 삼각형은 남습니다.",
      ),
      map,
      at: first("graph.testCircle", 7, 6, 2, 4),
    },
    {
      heading: text("It is the circle that counts", "기준은 삼각형이 아니라 원"),
      body: text(
        "Point 7 is not in triangle 0-1-6, but it is in that triangle's circumcircle. So 0-1-6 is bad too. That makes two, and there are no more.",
        "7번 점은 삼각형 0-1-6 안에 있지 않지만 그 외접원 안에는 있습니다. 그래서 0-1-6도 제거 대상입니다. 제거할 삼각형은 이 둘뿐입니다.",
      ),
      map,
      at: first("graph.testCircle", 7, 0, 6, 1),
    },
    {
      heading: text("Remove them, and keep the rim", "지우고, 테두리만 남깁니다"),
      body: text(
        "Removing the bad triangles leaves one hole around the new point. Its outline is the **rim**: here, four edges.\nTo find the rim, list the edges of all bad triangles. One that two of them share, like 0-6, was inside the hole. The others are the rim.",
        "제거 대상을 지우면 새 점 둘레에 구멍이 하나 생깁니다. 구멍의 윤곽이 **테두리**이고, 여기서는 변 네 개입니다.\n테두리를 찾으려면 지운 삼각형의 변을 모두 모읍니다. 0-6처럼 두 번 나오는 변은 구멍 안쪽이고, 한 번만 나오는 변이 테두리입니다.",
      ),
      map,
      at: first("graph.cavity", 7),
    },
    {
      heading: text("Fill the hole with a fan", "부채꼴로 구멍을 메웁니다"),
      body: text(
        "Make one triangle from the new point and each edge of the rim: four edges, four triangles. Their circumcircles are always empty, so nothing needs checking again.\nThat is the whole step: **find the bad triangles, remove them, fill the hole**.",
        "테두리의 변마다 새 점과 이어 삼각형을 만듭니다. 변이 넷이니 삼각형도 넷입니다. 이 삼각형들의 외접원은 반드시 비어 있어 다시 검사할 필요가 없습니다.\n**찾고, 지우고, 메우기.** 점 하나를 넣는 일은 이것이 전부입니다.",
      ),
      map,
      at: first("graph.fan", 7),
    },
    {
      heading: text("Your turn", "직접 해 보기"),
      body: text(
        "Point 8 is next. Imagine each triangle's circumcircle, pick the three that hold point 8, and press Check.",
        "다음은 8번 점입니다. 외접원을 떠올려, 그 안에 8번 점이 들어가는 삼각형 세 개를 고르고 확인을 누르세요.",
      ),
      map,
      at: first("graph.insert", 8),
      task: "predict",
    },
    {
      heading: text("How it starts", "처음에는 어떻게 할까요?"),
      body: text(
        "The first point needs a triangle to land in. So start with a made-up **super triangle**, A-B-C, around all the points. The dashed lines that you saw lead to its corners.\nPress play: they move far away, and each point goes in by the step that you know.",
        "첫 점도 들어갈 삼각형이 있어야 합니다. 그래서 모든 점을 감싸는 가상의 **슈퍼 삼각형** A-B-C로 시작합니다. 앞에서 본 점선이 이 꼭짓점으로 가는 변입니다.\n재생해 보세요. 꼭짓점이 멀리 물러난 뒤, 방금 배운 방법으로 점이 하나씩 들어갑니다.",
      ),
      map,
      at: first("graph.enclose"),
      task: "play",
    },
    {
      heading: text("How it ends", "마무리"),
      body: text(
        "When all points are in, drop every triangle that uses A, B or C. What is left is the mesh that we wanted: ten triangles.",
        "점을 모두 넣었으면 A, B, C를 꼭짓점으로 쓰는 삼각형을 전부 지웁니다. 남은 삼각형 열 개가 처음에 본 그 메시입니다.",
      ),
      map,
      at: triangulated,
    },
    {
      heading: text("Write it: the circle test", "코드로: 외접원 검사"),
      body: text(
        "You need no centre or radius, only signed areas and squared distances. This sum is positive inside the circle and negative outside, or the reverse if the corners run the other way round; the last line allows for both.",
        "중심과 반지름 없이, 부호 있는 넓이와 거리의 제곱만 있으면 됩니다. 아래 합은 점이 원 안이면 양수, 밖이면 음수입니다. 꼭짓점의 순서가 반대이면 부호도 뒤집히는데, 마지막 줄이 이를 바로잡습니다.",
      ),
      map,
      at: first("graph.testCircle", 7, 0, 6, 1),
      code: `const area = (a, b, c) =>
  (b.x - a.x) * (c.y - a.y) -
  (b.y - a.y) * (c.x - a.x);

const far = (a, b) =>
  (a.x - b.x) ** 2 + (a.y - b.y) ** 2;

function inCircle([a, b, c], p) {
  const sum =
    far(a, p) * area(p, b, c) +
    far(b, p) * area(p, c, a) +
    far(c, p) * area(p, a, b);
  return sum * area(a, b, c) > 0;
}`,
    },
    {
      heading: text("Write it: Bowyer-Watson", "코드로: 보이어-왓슨"),
      body: text(
        "Find, remove, fill. A shared edge is in the list once each way, so the rim is the edges whose reverse is missing.\nPass three far corners as abc. How far is the next lesson. (This tests every triangle; the playground tests only neighbours of bad ones, which is faster.)",
        "찾고, 지우고, 메웁니다. 두 삼각형이 공유하는 변은 양방향으로 한 번씩 나오므로, 반대 방향이 없는 변이 테두리입니다.\nabc에는 멀리 떨어진 꼭짓점 셋을 넘깁니다. 얼마나 멀어야 하는지는 다음 레슨에서 다룹니다. (이 코드는 모든 삼각형을 검사하지만, 플레이그라운드는 제거 대상의 이웃만 검사해 더 빠릅니다.)",
      ),
      map,
      at: first("graph.cavity", 7),
      code: `function triangulate(points, abc) {
  let mesh = [abc];
  for (const p of points) {
    const bad =
      mesh.filter(t => inCircle(t, p));
    mesh =
      mesh.filter(t => !bad.includes(t));
    const edges = bad.flatMap(
      ([a, b, c]) =>
        [[a, b], [b, c], [c, a]]);
    for (const [a, b] of edges) {
      const shared = edges.some(
        ([c, d]) => c === b && d === a);
      if (!shared) mesh.push([a, b, p]);
    }
  }
  return mesh.filter(t =>
    !t.some(v => abc.includes(v)));
}`,
    },
  ],
};
