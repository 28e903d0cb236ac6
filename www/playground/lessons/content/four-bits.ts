import { text } from "../../../locales/text.js";
import { first, type Lesson, type LessonScene, lastBefore } from "../lesson.js";

const map: LessonScene["map"] = { algorithm: "maze", options: { seed: 3, columns: 4, rows: 3 } };
const grown = lastBefore(first("maze.flood"));
const [LEFT, UP] = [0, 2];

export const fourBits: Lesson = {
  id: "four-bits",
  title: text("Four doors in four bits", "문 네 개를 4비트에"),
  summary: text(
    "A whole maze, as one small number for each cell.",
    "칸마다 작은 수 하나로 미로 전체를 저장합니다.",
  ),
  scenes: [
    {
      heading: text("One bit for each side", "한 면에 비트 하나"),
      body: text(
        "Each side of a cell is a wall (0) or a door (1), so four bits describe the cell. That number is its **mask**. Open some doors here, then compare with the masks in the maze.",
        "칸의 네 면은 저마다 벽(0) 아니면 문(1)이므로 4비트면 한 칸을 나타낼 수 있습니다. 이 수가 **비트 플래그**입니다. 아래에서 문을 열어 보고 미로에 적힌 값과 비교해 보세요.",
      ),
      map,
      at: grown,
      doors: true,
    },
    {
      heading: text("A door has two sides", "문은 양쪽 칸에 적습니다"),
      body: text(
        "The maze grows by joining one new cell at a time to a cell that it already has. Here the new cell opens its left side, so its mask is 0001.\nFor its neighbour the same door is on the right, so 0100 becomes 0110. Forget that, and the door works one way only.",
        "미로는 이미 있는 칸에 새 칸을 하나씩 이어 붙이며 자랍니다. 지금 새 칸은 왼쪽 문을 열어 0001이 되었습니다.\n이웃 칸에서 보면 같은 문이 오른쪽에 있으므로 0100이 0110으로 바뀝니다. 이것을 빠뜨리면 한쪽으로만 지나가는 문이 됩니다.",
      ),
      map,
      at: first("maze.carve", LEFT, 1, 1),
    },
    {
      heading: text("OR keeps the other doors", "OR는 다른 문을 지킵니다"),
      body: text(
        "The same cell now gets a third door, downward. **OR**, written |, turns one bit on and leaves the others alone: 0110 | 1000 = 1110.\nAssigning 1000 would have walled up the first two doors.",
        "같은 칸에 세 번째 문이 아래쪽으로 열립니다. **OR** 연산(|)은 비트 하나만 켜고 나머지는 그대로 둡니다: 0110 | 1000 = 1110.\n그냥 1000을 대입했다면 먼저 낸 문 두 개가 막혔을 것입니다.",
      ),
      map,
      at: first("maze.carve", UP, 1, 1),
    },
    {
      heading: text("Your turn", "직접 해 보기"),
      body: text(
        "The cell with mask 0101 gets a door on its right, which is 0010. Choose its new mask under the picture.",
        "0101인 칸에 오른쪽 문(0010)이 열립니다. 바뀐 값을 그림 아래에서 고르세요.",
      ),
      map,
      at: first("maze.pick", 3, 1),
      task: "predict",
    },
    {
      heading: text("AND reads a door", "AND로 문을 읽습니다"),
      body: text(
        "**AND**, written &, keeps only the bit that you ask about, so a game tests a move in one line. A mask with a single 1 is a dead end. All 16 masks can also index a sheet of 16 tiles.",
        "**AND** 연산(&)은 궁금한 비트만 남기므로 이동할 수 있는지를 한 줄로 확인합니다. 1이 하나뿐인 칸은 막다른 길입니다. 값이 16가지뿐이라 타일 16장의 번호로 바로 쓸 수도 있습니다.",
      ),
      map,
      at: grown,
      code: `const LEFT = 1, RIGHT = 2;
const UP = 4, DOWN = 8;

function openRight(masks, cell) {
  masks[cell] |= RIGHT;
  masks[cell + 1] |= LEFT;
}

function canGo(masks, cell, side) {
  return (masks[cell] & side) !== 0;
}`,
    },
  ],
};
