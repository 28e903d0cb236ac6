/** The caption, which is also all that a screen reader hears. */

import { counted, type Text, text } from "../../locales/text.js";
import type { Pair } from "../../maps/common.js";
import { alignment } from "./aim.js";
import { type Place, SIDES, type Side, type Status } from "./engine.js";
import type { Game } from "./game.js";
import { padShown } from "./pad.js";
import { nodeKinds, roomKinds, sides, words } from "./words.js";

/** A way that leans to a side by more than this is told with that side: the sine of 22.5°. */
const LEANING = 0.38;

function joined(parts: (Text | false | undefined)[], separator = " "): Text {
  const given = parts.filter((part) => typeof part === "object");
  return text(given.map(({ en }) => en).join(separator), given.map(({ ko }) => ko).join(separator));
}

function listed(label: Text, items: Text[], separator = ", "): Text | false {
  const { en, ko } = joined(items, separator);
  return items.length > 0 && text(`${label.en}: ${en}.`, `${label.ko}: ${ko}.`);
}

export function opening(game: Game): Text {
  if (game.finished) return words.startIsGoal;
  const goals: Record<string, Text> = {
    "node-map": words.findBoss,
    "floor-plan": words.findBossRoom,
  };
  const [touch, keys] = game.hasNodes
    ? [words.nodesByTouch, words.nodesByKeys]
    : [words.byTouch, words.byKeys];
  const goal = goals[game.algorithm] ?? words.findFlag;
  return joined([goal, padShown.matches ? touch : keys, !game.hasNodes && waysOut(game.status)]);
}

export function ending({ steps, shortest = steps }: Status): Text {
  const extra = steps - shortest;
  return joined([
    text(`You reached the goal in ${counted(steps, "step")}.`, `${steps}걸음 만에 도착했습니다.`),
    extra === 0
      ? text("That is the shortest way!", "최단 경로입니다!")
      : text(
          `The shortest way takes ${shortest}, which is ${extra} fewer.`,
          `최단 경로는 ${shortest}걸음으로, ${extra}걸음 더 짧습니다.`,
        ),
  ]);
}

/** It stays the same across a room or along a passage, and so is not read out again. */
export function standing(game: Game, bumped: boolean): Text {
  const { status } = game;
  if (!game.hasNodes) return joined([bumped && words.wall, placeName(status), waysOut(status)]);
  const { en, ko } = nodeName(status.here);
  const { length } = status.choices;
  const fresh = status.choices.filter((place) => !place.explored).length;
  return joined([
    text(
      `${en}, with ${counted(length, "neighbour")}, ${fresh} of them new.`,
      `${ko}. 이웃 ${length}곳 중 ${fresh}곳은 아직 가 보지 않았습니다.`,
    ),
    game.aimed && choice(game, game.aimed),
  ]);
}

export function choice({ status }: Game, place: Place | undefined): Text {
  if (!place) return words.nothingThatWay;
  const details = [
    nodeName(place),
    heading(status, place),
    place.explored && text("visited", "방문함"),
    place.spot === status.goal.spot && text("the goal", "목표"),
  ];
  const { en, ko } = joined(details, ", ");
  return text(`Next: ${en}.`, `다음: ${ko}.`);
}

/** How far each door is, and the goal once it is seen: enough to cross a room unseeing. */
export function bearings(game: Game): Text {
  const { status, unit } = game;
  const { here, goal, room } = status;
  if (game.hasNodes)
    return joined([standing(game, false), listed(text("Goal", "목표"), [heading(status, goal)])]);
  const from = ([x, y]: Pair) => offset(x - here.at[0] / unit, y - here.at[1] / unit);
  const doors = room?.doors.map(([, [x, y]]) => from([x + 0.5, y + 0.5]));
  return joined([
    placeName(status),
    doors ? listed(text("Doors", "문"), doors, "; ") : waysOut(status),
    goal.explored && listed(text("Goal", "목표"), [from([goal.at[0] / unit, goal.at[1] / unit])]),
  ]);
}

function offset(across: number, down: number): Text {
  const leg = (length: number, back: Side, forth: Side) => {
    const [count, { en, ko }] = [Math.round(Math.abs(length)), sides[length < 0 ? back : forth]];
    return count > 0 && text(`${count} ${en}`, `${ko} ${count}칸`);
  };
  const legs = joined([leg(across, "left", "right"), leg(down, "up", "down")], ", ");
  return legs.en ? legs : text("here", "여기");
}

function heading(status: Status, place: Place): Text {
  const all = Object.keys(SIDES) as Side[];
  const leanings = all.filter((side) => alignment(status, place, side) > LEANING);
  return joined(leanings.map((side) => sides[side]));
}

function nodeName({ kind, spot }: Place): Text {
  const { en, ko } = nodeKinds[kind ?? "point"];
  return kind ? text(en, ko) : text(`${en} ${spot}`, `${ko} ${spot}`);
}

function placeName({ room, open }: Status): Text {
  if (!room) return [words.deadEnd, words.passage][open.length - 1] ?? words.junction;
  const { en, ko } = roomKinds[room.kind] ?? text(`Room ${room.index}`, `${room.index}번 방`);
  return text(`${en}.`, `${ko}입니다.`);
}

function waysOut({ room, open }: Status): Text | false {
  const ways = room ? [...new Set(room.doors.map(([side]) => side))] : open;
  const names = ways.map((side) => sides[side]);
  return listed(room ? text("Doors", "문") : text("Open", "열린 방향"), names);
}
