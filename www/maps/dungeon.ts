import type { MapBase, Pair, Seeded } from "./common.js";

export interface DungeonOptions extends Seeded {
  /** How many rooms to keep. */
  rooms: number;
  /** The odds that an edge outside the tree gets a corridor too. */
  loopChance: number;
  /** The shortest side of a room's floor, in tiles. */
  minRoomSize: number;
  /** The longest side of a room's floor, in tiles. */
  maxRoomSize: number;
  /** Tiles between rooms, beyond the three that two walls and a corridor take. */
  spread: number;
  /** The outline that rooms are scattered in. */
  shape: "ellipse" | "rectangle";
}

/** A room's floor. Its wall is the ring of tiles around that. */
export interface DungeonRoom {
  x: number;
  y: number;
  width: number;
  height: number;
  /** A dungeon's only room is an `entrance`. */
  kind: "normal" | "entrance" | "exit";
  /** The rooms that it has a connection with. */
  neighbors: number[];
}

/** A tile in a room's wall, with the room's floor on one side and a corridor on the other. */
export interface DungeonDoor {
  x: number;
  y: number;
  room: number;
  /** The wall that it is in, and so the direction that leads out of the room. */
  side: "left" | "right" | "up" | "down";
}

export interface Dungeon extends MapBase<"dungeon", DungeonOptions> {
  columns: number;
  rows: number;
  /** Row by row: 0 void, 1 wall, 2 room, 3 corridor, 4 door. */
  tiles: Uint8Array;
  /** From the largest down. */
  rooms: DungeonRoom[];
  doors: DungeonDoor[];
  /** The rooms that each corridor was dug for. The first `rooms.length - 1` are the tree. */
  connections: [a: number, b: number][];
  /** The room at one end of a longest walk in the tree. */
  entrance: number;
  /** The room at its other end. */
  exit: number;
  /** The tile in the middle of the entrance. */
  start: Pair;
  /** The tile in the middle of the exit. */
  goal: Pair;
}
