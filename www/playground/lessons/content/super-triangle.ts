import { text } from "../../../locales/text.js";
import { first, type Lesson, lastBefore } from "../lesson.js";
import { graphOf } from "./maps.js";

const POINTS = [40, 21, 75, 60, 81, 50, 59, 58, 50, 22, 3, 88, 46, 41, 44, 19, 83, 41, 10, 77];
const tutorial = graphOf(POINTS, { superTriangle: 1 });
/** It names the losses of a finite super triangle, and is there for an infinite one too. */
const triangulated = lastBefore(first("graph.prune"));

export const superTriangle: Lesson = {
  id: "super-triangle",
  title: text("Why a finite super triangle loses rooms", "유한한 슈퍼 삼각형이 방을 잃는 이유"),
  summary: text(
    "The bug in most tutorials, and its cure.",
    "튜토리얼에 흔한 버그와 그 해결책입니다.",
  ),
  scenes: [
    {
      heading: text("Big enough?", "이만하면 충분할까요?"),
      body: text(
        "Bowyer-Watson starts from a **super triangle** around all the points, and removes it at the end. Tutorials often make it just big enough to hold them, like A-B-C here. That looks harmless.",
        "보이어-왓슨은 모든 점을 감싸는 **슈퍼 삼각형**으로 시작하고 마지막에 그것을 지웁니다. 튜토리얼은 흔히 여기 A-B-C처럼 점이 다 들어갈 만큼만 잡습니다. 문제없어 보입니다.",
      ),
      map: tutorial,
      at: first("graph.enclose"),
    },
    {
      heading: text("The corners compete", "꼭짓점이 끼어듭니다"),
      body: text(
        "All points are in. But the algorithm took A, B and C for real points, and gave them triangles that the rooms should have had.\nFind the lowest point, number 5. Every triangle that it belongs to uses a corner. What happens when those go?",
        "점을 모두 넣었습니다. 그런데 알고리즘은 A, B, C도 진짜 점으로 여겨, 방끼리 이어져야 할 자리에 A, B, C와 이어진 삼각형이 생겼습니다.\n맨 아래에 있는 5번 점을 보세요. 이 점이 속한 삼각형은 모두 A, B, C 중 하나를 씁니다. 그것들을 지우면 어떻게 될까요?",
      ),
      map: tutorial,
      at: lastBefore(first("graph.dropCorners")),
    },
    {
      heading: text("A room is lost", "방 하나가 사라집니다"),
      body: text(
        "Four edges of the true mesh are missing, marked with dashes, and point 5 has none left. In a game, that is a room with no way in. No error tells you.",
        "올바른 메시에 있어야 할 간선 네 개(점선)가 빠졌고, 5번 점에는 간선이 하나도 없습니다. 게임이라면 들어갈 길이 없는 방입니다. 오류도 나지 않습니다.",
      ),
      map: tutorial,
      at: triangulated,
    },
    {
      heading: text("Drag its size", "크기를 키워 보세요"),
      body: text(
        "An edge is lost when a corner lies in the circumcircle of its triangle. Drag the corners out, and the edges come back. The last one needs eight times the size.",
        "꼭짓점이 어떤 삼각형의 외접원 안에 들면 그 삼각형을 잃습니다. 크기를 키우면 간선이 돌아옵니다. 마지막 하나는 8배가 되어야 돌아옵니다.",
      ),
      map: tutorial,
      at: triangulated,
      control: "superTriangle",
    },
    {
      heading: text("No size is safe", "안전한 크기는 없습니다"),
      body: text(
        "The flatter a triangle, the larger its circumcircle, without limit. These three points lose every edge at 30 times the size. Now choose Infinite.",
        "삼각형이 납작할수록 외접원은 한없이 커집니다. 이 세 점은 30배에서도 간선을 모두 잃습니다. 이제 무한대를 골라 보세요.",
      ),
      map: graphOf([0, 4, 50, 0, 100, 4], { superTriangle: 30 }),
      at: triangulated,
      control: "superTriangle",
    },
    {
      heading: text("Send the corners to infinity", "꼭짓점을 무한히 멀리"),
      body: text(
        "As a corner moves away, a circle through it and two points flattens into their straight line. Its inside becomes a **half-plane**: all that lies on the corner's side.\nSo for a triangle with a corner, ask only which side of that line the new point is on. No huge number is needed.",
        "꼭짓점이 멀어질수록, 그 꼭짓점과 두 점을 지나는 원은 두 점을 잇는 직선에 가까워집니다. 원의 안쪽은 직선에서 꼭짓점 쪽 전체, 곧 **반평면**이 됩니다.\n그러니 이런 삼각형은 새 점이 직선의 어느 쪽에 있는지만 보면 됩니다. 아주 큰 수는 필요 없습니다.",
      ),
      map: graphOf(POINTS),
      at: first("graph.testHalfPlane", 5),
    },
    {
      heading: text("Nothing is lost", "아무것도 잃지 않습니다"),
      body: text(
        "These are the same ten points, with all 20 edges. No real circle can reach a corner at infinity, so this holds for any points. It is what the playground does unless you choose a size.",
        "같은 점 열 개에 간선 20개가 모두 있습니다. 무한히 먼 꼭짓점에는 어떤 원도 닿지 못하므로 점을 어떻게 놓아도 정확합니다. 크기를 따로 고르지 않으면 플레이그라운드는 늘 이 방법을 씁니다.",
      ),
      map: graphOf(POINTS),
      at: triangulated,
    },
  ],
};
