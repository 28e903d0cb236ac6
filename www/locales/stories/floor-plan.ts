import { counted, josa, type StoryWording, type Text, text } from "../text.js";
import { cell, same, sideName } from "./common.js";

function shape(cells: number, width: number, height: number): Text {
  return cells === 3 ? text("an L", "L자") : text(`a ${width} × ${height}`, `${width} × ${height}`);
}

/** The opening of a caption on one side of a room. */
function side(room: number, index: number, en: string, ko: string): Text {
  const name = sideName(index);
  return text(`Room ${room} looks ${name.en}. ${en}`, `${room}번 방의 ${name.ko} 칸입니다. ${ko}`);
}

/** Cut, not rounded, so that a roll under the odds never reads as equal to them. */
function die(roll: number): string {
  return (Math.floor(roll * 1000) / 1000).toFixed(3);
}

function away(distance: number): string {
  return `${counted(distance, "door")} from the start`;
}

const doorCode = {
  check: text("  for the 4 sides of each cell of n:", "  n의 칸마다 네 면에 대해:"),
  touch: text("    if another room m lies there:", "    다른 방 m이 있으면:"),
  skip: text("      if m–n is in joined: skip", "      m–n이 연결된 쌍에 있으면 건너뜀"),
  join: text("      else add it; open twin doors", "      없으면 추가하고 문 한 쌍 열기"),
};

export const floorPlan: StoryWording = {
  phases: {
    "floorPlan.grow": {
      name: text("Grow", "확장"),
      idea: text(
        "Rooms grow breadth-first on a grid, and each pair that touches gets exactly one door. No side is tried more than twice: O(n).",
        "격자 위에서 방이 너비 우선으로 뻗어 나가고, 맞닿은 두 방마다 문을 딱 하나 냅니다. 한 면은 많아야 두 번 시도하므로 O(n)입니다.",
      ),
      code: {
        start: text("place the start room; queue it", "시작 방을 놓고 큐에 넣기"),
        dequeue: text("for each side of the next in queue:", "큐에서 꺼낸 방의 면마다:"),
        taken: text("  skip if the cell is taken", "  칸이 차 있으면 건너뜀"),
        crowded: text("  skip if 2+ cells by it are filled", "  이웃이 둘 이상 차 있으면 건너뜀"),
        roll: text("  skip unless roll < branchChance", "  난수 ≥ branchChance면 건너뜀"),
        shape: text("  try shapes until one fits", "  맞을 때까지 모양 시도"),
        place: text("  place it as room n", "  방 n으로 배치"),
        ...doorCode,
        enqueue: text("  queue n", "  n을 큐에 넣기"),
        stall: text("queue empty? retry a lost roll's side", "큐가 비면 난수로 건너뛴 면 재시도"),
      },
    },
    "floorPlan.secret": {
      name: text("Secret", "비밀 방"),
      idea: text(
        "The last places go to a secret room, hidden between three others, and to new dead ends. Each takes one pass over the grid.",
        "남겨 둔 자리에는 세 방 사이에 숨은 비밀 방과 새 막다른 방을 놓습니다. 방마다 격자를 한 번 훑습니다.",
      ),
      code: {
        nooks: text("find gaps by 3 ordinary rooms", "일반 방 셋과 맞닿은 빈칸 찾기"),
        ends: text("or, for a dead end, cells by 1 room", "막다른 방은 방 하나와 맞닿은 빈칸 찾기"),
        place: text("place room n on a random one", "그중 하나에 방 n 배치"),
        ...doorCode,
      },
    },
    "floorPlan.special": {
      name: text("Boss", "보스"),
      idea: text(
        "The boss goes as far from the start as it can, and rewards go in dead ends. A breadth-first search counts the doors to each room: O(n).",
        "보스 방은 시작 방에서 가장 먼 곳에, 보상은 막다른 방에 둡니다. 너비 우선 탐색으로 방까지 지나는 문을 세므로 O(n)입니다.",
      ),
      code: {
        wave: text("count the doors to each room", "방마다 거리(문의 수) 재기"),
        lairs: text("find the farthest cells by 1 room", "방 하나와 맞닿은 가장 먼 빈칸 찾기"),
        boss: text("place the boss on a random one", "그중 하나에 보스 방 배치"),
        deadEnds: text("list the ordinary dead ends", "막다른 일반 방 모으기"),
        treasure: text("treasure = the farthest", "보물 방 = 가장 먼 방"),
        shop: text("shop = the nearest other", "상점 = 나머지 중 가장 가까운 방"),
      },
    },
    "floorPlan.tiles": {
      name: text("Tiles", "타일"),
      idea: text(
        "Cells become tiles, and tiles merge into a few rectangles, so an engine needs no object per tile. The time is linear in the tiles.",
        "칸을 타일로 바꾸고 몇 개의 직사각형으로 합쳐, 엔진이 타일마다 오브젝트를 만들지 않게 합니다. 시간은 타일 수에 비례합니다.",
      ),
      code: {
        twins: text("each door: 2 tiles, 2 arrivals", "문마다 문 타일과 도착 타일 두 개씩"),
        rooms: text("each room, reach right, then down:", "방마다 오른쪽, 아래로 넓혀 가며:"),
        floors: text("  merge the floor tiles", "  바닥 타일 합치기"),
        walls: text("  merge the wall tiles", "  벽 타일 합치기"),
      },
    },
  },
  phrases: {
    "floorPlan.start": (rooms) =>
      text(
        `Room 0 is the start, and the first in the queue. The plan will have ${counted(rooms, "room")}.`,
        `시작 방인 0번 방을 놓고 큐에 넣습니다. 방은 모두 ${rooms}개를 만듭니다.`,
      ),
    "floorPlan.dequeue": (room, waiting) =>
      text(
        `Room ${room} leaves the queue, to try its sides in random order. ${counted(waiting, "room waits", "rooms wait")} behind it.`,
        `${room}번 방을 큐에서 꺼내 각 면을 무작위 순서로 시도합니다. 큐에 남은 방은 ${waiting}개입니다.`,
      ),
    "floorPlan.stall": (room, passed, placed) =>
      text(
        `The queue is empty after ${counted(placed, "room")}. So room ${room} retries a side that lost its roll (${passed} such left).`,
        `방 ${placed}개 만에 큐가 비었습니다. 난수로 건너뛴 면 ${passed}개 중 ${room}번 방의 것을 다시 시도합니다.`,
      ),
    "floorPlan.taken": (room, index, other) =>
      side(room, index, `Room ${other} is already there.`, `이미 ${other}번 방이 있습니다.`),
    "floorPlan.crowded": (room, index, filled) =>
      side(
        room,
        index,
        `The cell is free but has ${filled} filled neighbours. Skipping it keeps the plan from clumping.`,
        `비어 있지만 이웃 ${filled}칸이 차 있습니다. 방이 뭉치지 않도록 건너뜁니다.`,
      ),
    "floorPlan.passed": (room, index, roll, odds) =>
      side(
        room,
        index,
        `The cell is open, but the roll ${die(roll)} is not under ${odds}, so it is skipped.`,
        `놓을 수 있지만 난수 ${josa(die(roll), "이")} ${odds} 이상이라 건너뜁니다.`,
      ),
    "floorPlan.won": (room, index, roll, odds) =>
      side(
        room,
        index,
        `The cell is open and the roll ${die(roll)} is under ${odds}, so a room grows here.`,
        `놓을 수 있고 난수 ${josa(die(roll), "이")} ${odds}보다 작아 여기에 방을 만듭니다.`,
      ),
    "floorPlan.resumed": (room, index) =>
      side(
        room,
        index,
        "The cell is still open, and a retry needs no roll.",
        "아직 놓을 수 있고, 재시도에는 난수가 필요 없습니다.",
      ),
    "floorPlan.blocked": (room, cells, width, height) => {
      const { en, ko } = shape(cells, width, height);
      return text(
        `Here ${en} would overlap room ${room}. After four misses, a single cell is used.`,
        `${ko} 모양은 ${room}번 방과 겹칩니다. 네 번 실패하면 한 칸짜리 방을 놓습니다.`,
      );
    },
    "floorPlan.place": (room, cells, width, height) => {
      const { en, ko } = shape(cells, width, height);
      return text(
        `There is space for ${en}, which becomes room ${room}. It has no door yet.`,
        `${ko} 모양이 들어맞아 ${room}번 방이 됩니다. 아직 문은 없습니다.`,
      );
    },
    "floorPlan.check": (room, mask) => {
      const sides = [0, 1, 2, 3].filter((index) => mask & (1 << index)).map(sideName);
      const [en, ko] = [sides.map((name) => name.en), sides.map((name) => name.ko)];
      return text(
        `A cell of room ${room} checks its four sides. ${mask ? `It meets another room: ${en.join(", ")}.` : "It meets no other room."}`,
        `${room}번 방의 한 칸이 네 면을 확인합니다. ${mask ? `${ko.join(", ")}에 다른 방이 있습니다.` : "맞닿은 다른 방은 없습니다."}`,
      );
    },
    "floorPlan.touch": (other, room) =>
      text(
        `Room ${room} touches room ${other} here. Is the pair ${other}–${room} in the set of joined pairs?`,
        `${room}번 방이 여기서 ${other}번 방과 맞닿습니다. ${other}–${room} 쌍이 연결된 쌍에 이미 있는지 봅니다.`,
      ),
    "floorPlan.askDoor": (other, room) =>
      text(
        `Room ${room} touches room ${other} at the marked wall. Does a door go here?`,
        `${room}번 방이 표시된 벽에서 ${other}번 방과 맞닿습니다. 여기에 문이 생길까요?`,
      ),
    "floorPlan.join": (other, room, loop) =>
      text(
        `${other}–${room} was not in the set, so it is added, and twin doors open: one in each room's wall.${loop ? " This closes a loop." : ""}`,
        `${other}–${room} 쌍이 없었으므로 추가하고, 양쪽 벽에 하나씩 문 한 쌍을 엽니다.${loop ? " 순환로가 생깁니다." : ""}`,
      ),
    "floorPlan.skip": (other, room) =>
      text(
        `${other}–${room} is already in the set: its door is circled. One door per pair, so this contact stays a wall.`,
        `${other}–${room} 쌍은 이미 있고, 동그라미가 그 문입니다. 두 방 사이에 문은 하나뿐이므로 여기는 벽으로 둡니다.`,
      ),
    "floorPlan.enqueue": (room, contacts, doors) =>
      text(
        `Room ${room} had ${counted(contacts, "contact")} with ${counted(doors, "room")}, so it has ${counted(doors, "door")}. It joins the queue.`,
        `${room}번 방은 방 ${doors}개와 ${contacts}곳에서 맞닿아 문이 ${doors}개입니다. 이제 큐에 들어갑니다.`,
      ),
    "floorPlan.nooks": (count) =>
      count
        ? text(
            `Gaps by three ordinary rooms qualify. The best leave the most dead ends for rewards: ${counted(count, "cell")}.`,
            `일반 방 셋과 맞닿은 빈칸 중, 보상을 둘 막다른 방을 가장 많이 남기는 곳은 ${count}칸입니다.`,
          )
        : text(
            "No gap touches three ordinary rooms, so this plan has no secret room.",
            "일반 방 셋과 맞닿은 빈칸이 없어 비밀 방은 만들지 않습니다.",
          ),
    "floorPlan.ends": (count) =>
      text(
        `A place is left, so it goes to a dead end that could hold a reward. ${counted(count, "cell suits", "cells suit")} one.`,
        `남은 자리에는 보상을 둘 수 있는 막다른 방을 놓습니다. 후보는 ${count}칸입니다.`,
      ),
    "floorPlan.nook": (room, secret) =>
      text(
        `Room ${room}${secret ? ", the secret room," : ""} takes one at random. It gets its doors by the same rule.`,
        `그중 무작위 한 칸에 ${secret ? "비밀 방인 " : ""}${room}번 방을 놓습니다. 문을 내는 규칙은 같습니다.`,
      ),
    "floorPlan.wave": (distance, count) =>
      text(
        `${counted(count, "room lies", "rooms lie")} ${away(distance)}.`,
        `시작 방에서 문 ${distance}개를 지나 닿는 방은 ${count}개입니다.`,
      ),
    "floorPlan.lairs": (count) =>
      text(
        `The boss needs a cell that touches one room only, so no short cut leads in. ${counted(count, "such cell is", "such cells are")} farthest.`,
        `보스 방은 지름길이 없도록 방 하나와만 맞닿아야 합니다. 그런 빈칸 중 가장 먼 곳은 ${count}칸입니다.`,
      ),
    "floorPlan.boss": (distance) =>
      text(
        `The boss takes one at random: a new dead end with one door, ${away(distance)}.`,
        `그중 무작위 한 칸이 보스 방이 됩니다. 문이 하나뿐인 막다른 방이고, 거리는 ${distance}입니다.`,
      ),
    "floorPlan.deadEnds": (count) =>
      text(
        `The treasure and the shop each need an ordinary room with one door. The plan has ${count}.`,
        `보물 방과 상점은 문이 하나뿐인 일반 방에 둡니다. 그런 방은 ${count}개입니다.`,
      ),
    "floorPlan.askTreasure": () =>
      text(
        "The treasure should reward the longest trip. Which dead end gets it?",
        "보물은 가장 멀리 간 보상이어야 합니다. 어느 막다른 방이 보물 방이 될까요?",
      ),
    "floorPlan.treasure": (distance) =>
      text(
        `The treasure rewards the farthest dead end, ${away(distance)}.`,
        `가장 먼 막다른 방이 보물 방이 됩니다. 거리는 ${distance}입니다.`,
      ),
    "floorPlan.shop": (distance) =>
      text(
        `Players come back to a shop, so it takes the nearest one left, ${away(distance)}.`,
        `상점은 다시 들르는 곳이라 남은 막다른 방 중 가장 가까운 곳에 둡니다. 거리는 ${distance}입니다.`,
      ),
    "floorPlan.twins": (x, y, twinX, twinY, toX, toY) =>
      text(
        `Door tiles ${cell(x, y)} and ${cell(twinX, twinY)} are twins. Stepping on the first leads to ${cell(toX, toY)}, past its twin, so no one bounces back.`,
        `문 타일 ${josa(cell(x, y), "과")} ${josa(cell(twinX, twinY), "은")} 한 쌍입니다. 앞의 것을 밟으면 되돌아오지 않도록 맞은편 문 안쪽 ${cell(toX, toY)}에 도착합니다.`,
      ),
    "floorPlan.floors": (tiles, blocks) =>
      text(
        `This room's floor of ${counted(tiles, "tile")} merges into ${counted(blocks, "rectangle")}.`,
        `이 방의 바닥 타일 ${tiles}개를 직사각형 ${blocks}개로 합칩니다.`,
      ),
    "floorPlan.walls": (tiles, blocks) =>
      text(
        `Its ${tiles} wall tiles merge into ${counted(blocks, "rectangle")}, which stop at corners and doors.`,
        `벽 타일 ${tiles}개는 모서리와 문에서 끊겨 직사각형 ${blocks}개가 됩니다.`,
      ),
    "floorPlan.merged": (tiles, blocks) =>
      text(
        `In all, ${blocks} rectangles stand for ${tiles} tiles.`,
        `모두 합쳐 직사각형 ${blocks}개가 타일 ${tiles}개를 대신합니다.`,
      ),
    "floorPlan.done": (rooms, doors, way) =>
      text(
        `${counted(rooms, "room")} and ${counted(doors, "door")}, one for each pair that touches. The boss is ${away(way)}.`,
        `방 ${rooms}개에, 맞닿은 쌍마다 하나씩 문 ${doors}개입니다. 보스까지 문 ${way}개를 지납니다.`,
      ),
    "floorPlan.room": (room) => text(`Room ${room}`, `${room}번 방`),
    "floorPlan.pair": (a, b, contacts) =>
      text(
        `${a}–${b} · ${counted(contacts, "contact")}, 1 door`,
        `${a}–${b} · 접점 ${contacts}곳, 문 1개`,
      ),
    "floorPlan.deadEnd": (distance) => text(`Distance ${distance}`, `거리 ${distance}`),
    "floorPlan.twinTiles": (x, y, twinX, twinY) => same(`${cell(x, y)} ↔ ${cell(twinX, twinY)}`),
  },
  labels: {
    "floorPlan.queued": text("In queue", "대기 중"),
    "floorPlan.inHand": text("In hand", "확인 중"),
    "floorPlan.open": text("Open", "배치 가능"),
    "floorPlan.refused": text("Refused", "배치 안 함"),
    "floorPlan.spot": text("Candidate", "후보"),
    "floorPlan.contact": text("Contact", "접점"),
    "floorPlan.skipped": text("No second door", "중복 문 생략"),
    "floorPlan.door": text("Door", "문"),
    "floorPlan.arrival": text("Arrival", "도착 타일"),
    "floorPlan.block": text("Rectangle", "직사각형"),
    "floorPlan.bossRoom": text("Boss", "보스"),
    "floorPlan.treasureRoom": text("Treasure", "보물"),
    "floorPlan.shopRoom": text("Shop", "상점"),
    "floorPlan.secretRoom": text("Secret", "비밀 방"),
    "floorPlan.queueList": text("Queue", "큐"),
    "floorPlan.pairList": text("Joined pairs", "연결된 쌍"),
    "floorPlan.deadEndList": text("Dead ends", "막다른 방"),
    "floorPlan.twinList": text("Twin tiles", "문 타일 한 쌍"),
  },
  errors: {
    tooManyTiles: "방 개수에 비해 너무 큽니다: rooms × tilesPerCell²이 2,560,000 이하여야 합니다",
  },
};
