import { counted, josa, type StoryWording, text } from "../text.js";
import { cell, same, sideName } from "./common.js";

function size(width: number, height: number): string {
  return `${width} × ${height}`;
}

function measured(width: number, height: number): string {
  return `${size(width, height)} = ${width * height}`;
}

export const dungeon: StoryWording = {
  phases: {
    "dungeon.scatter": {
      name: text("Scatter", "흩뿌리기"),
      idea: text(
        "A dungeon starts as a heap of blocks, more than it will have rooms. They may overlap, so each takes only a few rolls: O(n).",
        "던전은 필요한 방보다 많은 블록을 흩뿌리는 데서 시작합니다. 겹쳐도 되므로 블록마다 난수 몇 개면 충분해 O(n)입니다.",
      ),
      code: {
        spots: text("pick spots evenly within the shape", "영역 안에서 고르게 위치 뽑기"),
        each: text("for each spot, from the middle out:", "가운데부터 각 위치마다:"),
        drop: text("  drop a block of random size", "  무작위 크기의 블록 놓기"),
      },
    },
    "dungeon.separate": {
      name: text("Separate", "밀어내기"),
      idea: text(
        "From the middle out, each block slides clear of those at rest, and then stays put. A spatial hash finds its neighbours: about O(n log n).",
        "가운데 블록부터 하나씩, 자리 잡은 블록과 떨어질 때까지 밀어내고 고정합니다. 이웃은 공간 해시로 찾으므로 약 O(n log n)입니다.",
      ),
      code: {
        each: text("for each block, from the middle out:", "가운데부터 각 블록마다:"),
        blocked: text("  if too close to one at rest:", "  자리 잡은 블록과 너무 가까우면:"),
        fan: text("    try sliding in each direction", "    방향마다 밀어 보기"),
        slide: text("    go where it is nearest the middle", "    중심에 가장 가까운 곳으로 이동"),
        tuck: text("  edge inward while it stays clear", "  막힐 때까지 안쪽으로 당기기"),
      },
    },
    "dungeon.choose": {
      name: text("Choose", "방 고르기"),
      idea: text(
        "The largest blocks that are not too narrow become rooms, and the rest leave space for corridors. It takes one sort by area.",
        "너무 길쭉하지 않은 블록 중 큰 것이 방이 되고, 나머지는 복도가 지날 자리를 남깁니다. 넓이순 정렬 한 번이면 됩니다.",
      ),
      code: {
        next: text("for each block, largest first:", "넓은 순서로 각 블록마다:"),
        small: text("  if there are enough rooms: drop it", "  방이 충분하면: 버리기"),
        narrow: text("  else if length > 2 × width: drop it", "  긴 변 > 짧은 변 × 2이면: 버리기"),
        keep: text("  else: keep it as a room", "  아니면: 방으로 남기기"),
        grid: text("lay the grid around the rooms", "방을 감싸는 격자 깔기"),
      },
    },
    "dungeon.dig": {
      name: text("Dig", "복도 파기"),
      idea: text(
        "A* finds the cheapest corridor for each edge: turns cost extra, and corridors already dug cost least. A search of t tiles takes O(t log t).",
        "간선마다 A*로 가장 싼 복도를 찾습니다. 꺾으면 비싸고 이미 판 복도는 가장 싸며, 타일 t개를 탐색하는 데 O(t log t)입니다.",
      ),
      code: {
        each: text("for each edge a-b:", "각 간선 a-b마다:"),
        offer: text("  open = the wall tiles of a", "  열린 목록 = a의 벽 타일"),
        take: text("  take the open tile of least g + h", "  g + h가 가장 작은 타일 꺼내기"),
        spread: text("    open its neighbours, and repeat", "    이웃을 열린 목록에 넣고 반복"),
        arrive: text("  until it is in the wall of b", "  b의 벽에 닿으면 멈추기"),
        dig: text("  dig the path that led there", "  거기까지 온 경로 파기"),
      },
    },
    "dungeon.walls": {
      name: text("Walls", "벽 세우기"),
      idea: text(
        "Every empty tile that touches a floor, even by a corner, becomes wall. Each floor tile looks at its eight neighbours: O(tiles).",
        "바닥과 모서리라도 닿은 빈 타일은 모두 벽이 됩니다. 바닥 타일마다 이웃 8칸만 보므로 O(타일 수)입니다.",
      ),
      code: {
        room: text("wall the void around each room", "각 방 둘레의 빈 타일을 벽으로"),
        corridor: text("wall the void along each corridor", "각 복도 옆의 빈 타일을 벽으로"),
      },
    },
    "dungeon.doors": {
      name: text("Doors", "문 달기"),
      idea: text(
        "A door goes wherever a corridor breaks through a room's wall. One trip around each room finds them all: O(tiles).",
        "복도가 방의 벽을 뚫은 자리마다 문을 답니다. 방 둘레를 한 바퀴씩만 돌면 되므로 O(타일 수)입니다.",
      ),
      code: {
        each: text("for each tile of each room's wall:", "각 방의 벽 타일마다:"),
        door: text("  if it is corridor: make it a door", "  복도이면: 문으로 바꾸기"),
      },
    },
    "dungeon.ends": {
      name: text("Ends", "입구와 출구"),
      idea: text(
        "The entrance and the exit are the ends of a longest walk in the tree. Two breadth-first searches find them: O(n).",
        "트리에서 가장 긴 경로(지름)의 양 끝이 입구와 출구입니다. 너비 우선 탐색 두 번으로 찾으며 O(n)입니다.",
      ),
      code: {
        first: text("search the tree from room 0", "0번 방에서 트리 탐색"),
        entrance: text("entrance = the last room reached", "입구 = 마지막에 닿은 방"),
        second: text("search the tree from the entrance", "입구에서 트리 탐색"),
        exit: text("exit = the last room reached", "출구 = 마지막에 닿은 방"),
      },
    },
  },
  phrases: {
    "dungeon.fall": (width, height, number, count) =>
      text(
        `Block ${number} of ${count} rolls a size of ${size(width, height)} tiles, and lands on its spot.`,
        `블록 ${count}개 중 ${number}번째는 ${size(width, height)} 크기가 나와 제 위치에 놓입니다.`,
      ),
    "dungeon.blocked": (width, height, gap) =>
      text(
        `The ${size(width, height)} block is less than ${gap} tiles from one at rest. Two walls and a corridor have to fit between them.`,
        `${size(width, height)} 블록과 자리 잡은 블록 사이가 ${gap}칸이 안 됩니다. 그 사이에 벽 두 개와 복도가 들어가야 합니다.`,
      ),
    "dungeon.fan": (count) =>
      text(
        `It tries ${count} directions away from the middle, and slides in each until it is clear.`,
        `바깥쪽 ${count}개 방향으로, 다른 블록과 충분히 떨어질 때까지 밀어 봅니다.`,
      ),
    "dungeon.slide": (width, height, distance) =>
      text(
        `The ${size(width, height)} block slides ${counted(Math.round(distance), "tile")}, to the place that keeps the map most compact.`,
        `${size(width, height)} 블록이 맵을 가장 덜 넓히는 자리로 ${Math.round(distance)}칸 밀려납니다.`,
      ),
    "dungeon.tuck": (width, height, tiles) =>
      text(
        `The ${size(width, height)} block ${tiles ? `edges ${counted(tiles, "tile")} inward to close the slack, and` : "can get no nearer to the middle, so it"} comes to rest.`,
        `${size(width, height)} 블록은 ${tiles ? `빈틈을 메우려 안쪽으로 ${tiles}칸 당겨져` : "더 안쪽으로 갈 수 없어 그대로"} 자리를 잡습니다.`,
      ),
    "dungeon.measure": (width, height, kept, wanted) =>
      text(
        `The largest block left is ${measured(width, height)} tiles. Rooms so far: ${kept} of ${wanted}.`,
        `남은 블록 중 가장 넓은 것은 ${measured(width, height)}칸입니다. 지금까지 고른 방은 ${wanted}개 중 ${kept}개입니다.`,
      ),
    "dungeon.keep": (width, height, room) =>
      text(
        `${size(width, height)} is at most twice as long as wide, so it becomes room ${room}.`,
        `${size(width, height)} 블록은 긴 변이 짧은 변의 2배 이하이므로 ${room}번 방이 됩니다.`,
      ),
    "dungeon.narrow": (width, height) =>
      text(
        `${size(width, height)} is more than twice as long as wide, so it is dropped.`,
        `${size(width, height)} 블록은 긴 변이 짧은 변의 2배를 넘으므로 버립니다.`,
      ),
    "dungeon.small": (width, height, kept) =>
      text(
        `With ${counted(kept, "room")} there are enough, so the ${size(width, height)} block is dropped.`,
        `방 ${kept}개를 다 골랐으므로 ${size(width, height)} 블록은 버립니다.`,
      ),
    "dungeon.grid": (rooms) =>
      text(
        `The tile grid is laid around the ${counted(rooms, "room")}. The centre of each is a point to link.`,
        `방 ${rooms}개를 감싸도록 타일 격자를 깝니다. 이제 각 방의 중심을 점으로 삼아 잇습니다.`,
      ),
    "dungeon.route": (a, b) =>
      text(
        `Next is the corridor from room ${a} to room ${b}. It may start anywhere in the wall, but not at a corner or beside an opening.`,
        `다음은 ${a}번 방에서 ${b}번 방으로 가는 복도입니다. 모서리와 이미 뚫린 곳의 옆만 빼고 벽 어디서든 출발할 수 있습니다.`,
      ),
    "dungeon.search": (x, y, cost, estimate, count) =>
      text(
        `After ${count} tries the most promising tile is ${cell(x, y)}: it cost g = ${cost} to reach, with at least h = ${estimate} to go.`,
        `${count}번째로 꺼낸 가장 유망한 타일은 ${cell(x, y)}입니다. 여기까지의 비용 g = ${cost}, 남은 최소 비용 h = ${estimate}입니다.`,
      ),
    "dungeon.arrive": (x, y, cost, _, count) =>
      text(
        `After ${count} tries the search is in the other wall, at ${cell(x, y)}. No open tile can lead there for less than ${cost}.`,
        `${count}번 만에 상대 방의 벽 ${cell(x, y)}에 닿았습니다. 남은 어느 타일로도 비용을 ${cost}보다 줄일 수 없습니다.`,
      ),
    "dungeon.dug": (a, b, length, fresh) =>
      text(
        `Corridor ${a}-${b} is ${length} tiles long. ${fresh < length ? `It shares ${length - fresh} with earlier corridors, which is cheaper than digging.` : "All of it is newly dug."}`,
        `복도 ${josa(`${a}-${b}`, "은")} ${length}칸입니다. ${fresh < length ? `그중 ${length - fresh}칸은 새로 파는 것보다 싼 기존 복도를 씁니다.` : "모두 새로 팠습니다."}`,
      ),
    "dungeon.roomWalls": (room, walls) =>
      text(
        `Room ${room} gets ${walls} wall tiles. Where a corridor comes in, the wall stays open.`,
        `${room}번 방 둘레에 벽 ${walls}칸을 세웁니다. 복도가 들어오는 곳은 비워 둡니다.`,
      ),
    "dungeon.corridorWalls": (a, b, walls) =>
      walls
        ? text(
            `Corridor ${a}-${b} touches ${counted(walls, "empty tile")}, now wall.`,
            `복도 ${a}-${b}에 닿은 빈 타일 ${walls}칸이 벽이 됩니다.`,
          )
        : text(
            `Corridor ${a}-${b} has walls all along it already.`,
            `복도 ${josa(`${a}-${b}`, "은")} 이미 벽으로 둘러싸여 있습니다.`,
          ),
    "dungeon.setDoors": (room, doors) =>
      text(
        `The wall of room ${room} has ${counted(doors, "opening")}, so it gets ${counted(doors, "door")}.`,
        `${room}번 방의 벽은 ${doors}곳이 뚫려 있으므로 문 ${doors}개를 답니다.`,
      ),
    "dungeon.setOut": (room) =>
      text(
        `A search sets out from room ${room}, along the tree, to nearer rooms first.`,
        `${room}번 방에서 출발해 트리를 따라 가까운 방부터 찾아갑니다.`,
      ),
    "dungeon.reach": (room, distance, from) =>
      text(
        `Room ${room} is reached from room ${from}, at a distance of ${counted(distance, "edge")}.`,
        `${from}번 방을 거쳐 ${room}번 방에 닿습니다. 거리는 간선 ${distance}개입니다.`,
      ),
    "dungeon.foundEntrance": (room, distance) =>
      text(
        `No room is farther than room ${room}, at ${counted(distance, "edge")}. So it ends a longest walk, and is the entrance.`,
        `거리 ${distance}인 ${room}번 방보다 먼 방은 없습니다. 가장 긴 경로의 한쪽 끝이므로 입구가 됩니다.`,
      ),
    "dungeon.foundExit": (room, distance) =>
      text(
        `No room is farther from the entrance than room ${room}, at ${counted(distance, "edge")}. It is the exit.`,
        `입구에서 거리 ${distance}인 ${room}번 방보다 먼 방은 없습니다. 이 방이 출구입니다.`,
      ),
    "dungeon.done": (rooms, doors, loops, columns, rows) =>
      text(
        `The finished dungeon: ${counted(rooms, "room")}, ${counted(doors, "door")} and ${counted(loops, "loop")}, on ${size(columns, rows)} tiles.`,
        `던전이 완성되었습니다. ${size(columns, rows)} 타일에 방 ${rooms}개, 문 ${doors}개, 순환로 ${loops}개입니다.`,
      ),
    "dungeon.blockRow": (width, height) => same(measured(width, height)),
    "dungeon.settledRow": (width, height) =>
      text(`${measured(width, height)} · at rest`, `${measured(width, height)} · 자리 잡음`),
    "dungeon.keptRow": (width, height, room) =>
      text(
        `${measured(width, height)} · room ${room}`,
        `${measured(width, height)} · ${room}번 방`,
      ),
    "dungeon.narrowRow": (width, height) =>
      text(`${measured(width, height)} · narrow`, `${measured(width, height)} · 길쭉함`),
    "dungeon.smallRow": (width, height) =>
      text(`${measured(width, height)} · small`, `${measured(width, height)} · 작음`),
    "dungeon.dugRow": (a, b, _length, _fresh, cost) =>
      text(`${a}-${b} · cost ${cost}`, `${a}-${b} · 비용 ${cost}`),
    "dungeon.searchRow": (x, y, cost, estimate) =>
      same(`${cell(x, y)} · ${cost} + ${estimate} = ${cost + estimate}`),
    "dungeon.doorRow": (room, side, x, y) =>
      text(
        `room ${room} · ${sideName(side).en} · ${cell(x, y)}`,
        `${room}번 방 · ${sideName(side).ko} · ${cell(x, y)}`,
      ),
    "dungeon.walkRow": (room, distance) =>
      text(`room ${room} · ${distance}`, `${room}번 방 · ${distance}`),
    "dungeon.roomName": (room) => text(`Room ${room}`, `${room}번 방`),
    "dungeon.askKept": (width, height) =>
      text(
        `Does the ${size(width, height)} block become a room?`,
        `${size(width, height)} 블록은 방이 될까요?`,
      ),
    "dungeon.askShared": (a, b) =>
      text(
        `Does corridor ${a}-${b} share a tile with an earlier one?`,
        `복도 ${josa(`${a}-${b}`, "은")} 먼저 판 복도를 한 칸이라도 함께 쓸까요?`,
      ),
    "dungeon.askFarthest": (room) =>
      text(
        `Which room is the most tree edges away from room ${room}?`,
        `${room}번 방에서 트리의 간선을 가장 많이 지나야 하는 방은 어디일까요?`,
      ),
  },
  labels: {
    "dungeon.heaped": text("In the heap", "쌓인 블록"),
    "dungeon.atRest": text("At rest", "자리 잡음"),
    "dungeon.inTheWay": text("Too close", "너무 가까움"),
    "dungeon.place": text("Place tried", "후보 자리"),
    "dungeon.accepted": text("Best place", "고른 자리"),
    "dungeon.room": text("Room", "방"),
    "dungeon.dropped": text("Dropped", "버림"),
    "dungeon.offered": text("Possible start", "출발 후보"),
    "dungeon.noDoor": text("Beside an opening", "뚫린 곳 옆"),
    "dungeon.searched": text("Searched", "탐색한 타일"),
    "dungeon.dug": text("New corridor", "새 복도"),
    "dungeon.door": text("Door", "문"),
    "dungeon.walked": text("Walked", "지나온 간선"),
    "dungeon.entrance": text("Entrance", "입구"),
    "dungeon.exit": text("Exit", "출구"),
    "dungeon.blockList": text("Blocks", "블록"),
    "dungeon.areaList": text("Blocks by area", "넓이순 블록"),
    "dungeon.corridorList": text("Corridors", "복도"),
    "dungeon.searchList": text("Best tile: g + h", "가장 유망한 타일: g + h"),
    "dungeon.doorList": text("Doors", "문"),
    "dungeon.walkList": text("Distance in edges", "거리(간선 수)"),
  },
  errors: {
    roomSizeOrder: "max-room-size 값보다 클 수 없습니다",
    dungeonTooLarge: "이 max-room-size와 spread에는 너무 큽니다. 셋 중 하나를 줄이세요",
  },
};
