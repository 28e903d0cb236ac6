import { text } from "../../../locales/text.js";
import {
  finished,
  first,
  type Lesson,
  type LessonScene,
  type Locator,
  lastBefore,
} from "../lesson.js";

const map: LessonScene["map"] = {
  algorithm: "floor-plan",
  options: { seed: 27, rooms: 7, largeChance: 0.8 },
};
const firstSkip = first("floorPlan.skip");
const lastSkip: Locator = lastBefore(finished, "floorPlan.skip");

export const oneDoor: Lesson = {
  id: "one-door",
  title: text("One door per pair", "두 방 사이에 문은 하나"),
  summary: text(
    "Doors between rooms of many shapes.",
    "모양이 제각각인 방 사이에 문을 내는 법입니다.",
  ),
  scenes: [
    {
      heading: text("A room of several cells", "여러 칸짜리 방"),
      body: text(
        "In a floor plan, rooms stand wall to wall on a grid of cells. The room that was just placed covers several, and touches one neighbour along two of them.\nA door wherever two cells touch would give that pair two doors to the same place.",
        "방 배치에서는 방들이 격자 위에 벽을 맞대고 놓입니다. 방금 놓인 방은 여러 칸을 차지하고, 이웃 방 하나와 두 칸에서 맞닿습니다.\n맞닿은 칸마다 문을 내면 같은 방으로 가는 문이 두 개 생깁니다.",
      ),
      map,
      at: lastBefore(firstSkip, "floorPlan.place"),
    },
    {
      heading: text("First contact: a door", "처음 맞닿은 곳에 문"),
      body: text(
        "Each cell of the new room checks its four sides. At the first contact with another room, a door opens, and the two rooms' numbers go into the set of **joined pairs**.",
        "새 방의 칸마다 네 면을 확인합니다. 다른 방과 처음 맞닿은 곳에 문을 내고, 두 방의 번호를 **연결된 쌍** 집합에 넣습니다.",
      ),
      map,
      at: lastBefore(firstSkip, "floorPlan.join"),
    },
    {
      heading: text("Second contact: a wall", "두 번째부터는 벽"),
      body: text(
        "Another cell touches the same room. The pair is already in the set, so this stays a wall.\nWrite the lower number first, or the same two rooms could count as two different pairs.",
        "다른 칸이 같은 방과 또 맞닿습니다. 이 쌍은 이미 집합에 있으므로 여기는 벽으로 둡니다.\n쌍은 늘 작은 번호부터 적습니다. 그러지 않으면 같은 두 방을 서로 다른 쌍으로 셀 수 있습니다.",
      ),
      map,
      at: firstSkip,
      code: `const joined = new Set();

function needsDoor(a, b) {
  const pair =
    a < b ? a + "-" + b : b + "-" + a;
  if (joined.has(pair)) return false;
  joined.add(pair);
  return true;
}`,
    },
    {
      heading: text("Your turn", "직접 해 보기"),
      body: text(
        "Two rooms meet at the marked wall. Look for a door that they share already. Does a new one go here? Answer under the picture.",
        "표시된 벽에서 두 방이 만납니다. 둘 사이에 이미 문이 있는지 찾아보세요. 여기에 새 문을 낼까요? 그림 아래에서 답하세요.",
      ),
      map,
      at: lastBefore(lastSkip, "floorPlan.touch"),
      task: "predict",
    },
    {
      heading: text("One door, two tiles", "문 하나, 타일 둘"),
      body: text(
        "Each room has walls of its own, so in a game a door is two tiles: **twins**. Stepping on one moves the player to the **arrival** tile just past the other. Arriving on the twin itself would send them straight back.",
        "방마다 벽이 따로 있으므로 게임에서 문 하나는 **문 타일 한 쌍**입니다. 한쪽을 밟으면 맞은편 문 바로 안쪽의 **도착 타일**로 옮깁니다. 맞은편 문 위에 도착하면 곧바로 되돌아가 버리기 때문입니다.",
      ),
      map,
      at: first("floorPlan.twins"),
    },
    {
      heading: text("Whatever the shapes", "모양이 어떻든"),
      body: text(
        "Drag to make the rooms smaller or larger. However long a wall two rooms share, it has exactly one door.",
        "방의 크기를 바꿔 보세요. 두 방이 아무리 길게 맞닿아도 문은 딱 하나입니다.",
      ),
      map: { ...map, options: { ...map.options, rooms: 12 } },
      at: finished,
      control: "largeChance",
    },
  ],
};
