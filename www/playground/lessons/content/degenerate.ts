import { text } from "../../../locales/text.js";
import { first, type Lesson } from "../lesson.js";
import { graphOf } from "./maps.js";

const triangulated = first("graph.dropCorners");
const square = graphOf([0, 0, 40, 0, 40, 40, 0, 40]);
const onEdge = graphOf([10, 30, 70, 30, 34, -10, 46, 70, 40, 30]);
const GRID = [0, 30, 60].flatMap((y) => [0, 30, 60, 90].map((x) => [x, y]));

export const degenerate: Lesson = {
  id: "lines-and-circles",
  title: text("Collinear and cocircular points", "한 직선, 한 원 위의 점"),
  summary: text(
    "The ties that rooms on a grid make all the time.",
    "격자 위의 방에서 늘 생기는 경계 사례입니다.",
  ),
  scenes: [
    {
      heading: text("All on one line", "모두 한 직선 위에"),
      body: text(
        "Rooms on a tile grid often line up exactly. Points on one line are **collinear**: no circle passes through three of them, and they make no triangle.\nCode that collects edges from triangles finds none here. Keep every edge between two real points instead, and you get this path.",
        "타일 격자 위의 방은 정확히 한 줄로 서는 일이 잦습니다. **한 직선 위의 점** 셋을 지나는 원은 없고, 삼각형도 생기지 않습니다.\n삼각형에서 간선을 모으는 코드는 여기서 아무것도 얻지 못합니다. 대신 진짜 점끼리 이은 변을 모두 남기면 이런 경로가 나옵니다.",
      ),
      map: graphOf([0, 30, 20, 24, 50, 15, 70, 9, 100, 0]),
      at: triangulated,
    },
    {
      heading: text("Exactly on an edge", "정확히 변 위에"),
      body: text(
        "Point 4 lands exactly on edge 0-1, between two triangles. Which of them are bad? Pick under the picture, and press Check.",
        "4번 점이 두 삼각형 사이의 변 0-1 위에 정확히 놓였습니다. 어느 것을 제거해야 할까요? 그림 아래에서 고르고 확인을 누르세요.",
      ),
      map: onEdge,
      at: first("graph.insert", 4),
      task: "predict",
    },
    {
      heading: text("Both go, and none is flat", "둘 다 지우면 납작한 삼각형이 없습니다"),
      body: text(
        "A triangle's edge runs through the inside of its circumcircle, so a point on it makes both triangles bad. The edge goes with them, and four proper triangles fill the hole. No special case is needed.",
        "삼각형의 변은 외접원의 안쪽을 지나므로, 변 위의 점은 양쪽 삼각형을 모두 제거 대상으로 만듭니다. 그 변도 함께 사라지고 온전한 삼각형 네 개가 구멍을 메웁니다. 예외 처리는 필요 없습니다.",
      ),
      map: onEdge,
      at: first("graph.fan", 4),
    },
    {
      heading: text("Four on one circle", "네 점이 한 원 위에"),
      body: text(
        "The corners of any rectangle lie on one circle: they are **cocircular**. Try both triangles. They share a circle, and the fourth point is neither inside nor outside it.\nSo it is a tie: either diagonal would make a correct mesh.",
        "직사각형의 네 꼭짓점은 언제나 **한 원 위의 점**입니다. 두 삼각형을 모두 눌러 보세요. 외접원이 같고, 나머지 한 점은 안도 밖도 아닙니다.\n이런 경계 사례에서는 어느 대각선을 그어도 올바른 메시입니다.",
      ),
      map: square,
      at: triangulated,
      task: "circles",
    },
    {
      heading: text("A grid is all ties", "격자는 온통 경계 사례입니다"),
      body: text(
        "Every square here is a tie. Rounding errors would settle each at random, and answers that disagree can give crossing edges.\nThe cure has two parts: **exact arithmetic**, to know a tie when there is one, and a **fixed rule** to break it. Note which way the diagonals lean.",
        "여기서는 정사각형마다 경계 사례입니다. 부동소수점 오차에 맡기면 판정이 제멋대로이고, 판정끼리 어긋나면 간선이 엇갈릴 수 있습니다.\n해결책은 둘입니다. **정확한 연산**으로 경계 사례임을 알아내고, **정해진 규칙**으로 가립니다. 대각선의 방향을 기억해 두세요.",
      ),
      map: graphOf(GRID.flat()),
      at: triangulated,
    },
    {
      heading: text("Any order, one mesh", "순서가 달라도 같은 메시"),
      body: text(
        "These are the same points, added in the opposite order: see their numbers. The diagonals have not moved, because the rule looks at coordinates and never at order. So the same rooms always give the same map.",
        "같은 점을 반대 순서로 넣었습니다. 번호를 보세요. 규칙이 순서가 아니라 좌표만 보기 때문에 대각선은 그대로입니다. 그래서 방이 같으면 맵도 언제나 같습니다.",
      ),
      map: graphOf(GRID.toReversed().flat()),
      at: triangulated,
    },
  ],
};
