/** Eases the player's picture after the walk, which itself moves at once. */

import type { Pair } from "../../maps/common.js";
import type { Pose } from "./engine.js";

/** How long each eased value lags, in seconds. */
const LAG = { place: 0.04, facing: 0.05, light: 0.09, dawn: 0.3 };
const PULSE_SECONDS = 1.3;
/** After this long without a move, all has come to rest. */
export const SETTLING_SECONDS = 2;

/** Moves a value most of the way to its target in `lag` seconds, whatever the frame rate. */
export function approach(value: number, target: number, seconds: number, lag: number): number {
  return target + (value - target) * Math.exp(-seconds / lag);
}

export class Motion {
  readonly pose: Pose;
  /** The steps yet to be shown, and how much of the first is. */
  readonly #hops: { to: Pair; seconds: number }[] = [];
  #share = 0;
  #from: Pair;
  #facing: Readonly<Pair> = [0, 0];

  constructor([x, y]: Pair) {
    this.#from = [x, y];
    this.pose = { x, y, facingX: 0, facingY: 0, steps: 0, light: 0, dawn: 0, pulse: 0 };
  }

  hop(to: Pair, seconds: number): void {
    const [x, y] = this.#hops.at(-1)?.to ?? this.#from;
    const length = Math.hypot(to[0] - x, to[1] - y);
    this.#facing = [(to[0] - x) / length, (to[1] - y) / length];
    this.#hops.push({ to, seconds });
  }

  /** Leans into a wall, and springs back. */
  bump(direction: Readonly<Pair>, depth: number): void {
    this.#facing = direction;
    this.pose.x += direction[0] * depth;
    this.pose.y += direction[1] * depth;
  }

  /** Endless `seconds` bring all to rest at once. */
  advance(seconds: number, { finished, pulsing }: { finished: boolean; pulsing: boolean }): void {
    const { pose } = this;
    const [x, y] = this.#travel(seconds);
    pose.x = approach(pose.x, x, seconds, LAG.place);
    pose.y = approach(pose.y, y, seconds, LAG.place);
    pose.facingX = approach(pose.facingX, this.#facing[0], seconds, LAG.facing);
    pose.facingY = approach(pose.facingY, this.#facing[1], seconds, LAG.facing);
    pose.light = approach(pose.light, pose.steps + this.#hops.length, seconds, LAG.light);
    pose.dawn = approach(pose.dawn, Number(finished), seconds, LAG.dawn);
    pose.pulse =
      pulsing && pose.pulse === 1 ? 0 : Math.min(1, pose.pulse + seconds / PULSE_SECONDS);
  }

  /** Goes on at an even pace, and faster the more it is behind. Returns where that is. */
  #travel(seconds: number): Pair {
    let left = seconds * Math.max(1, this.#hops.length - this.#share);
    for (let hop = this.#hops[0]; hop; hop = this.#hops[0]) {
      const share = this.#share + left / hop.seconds;
      const [x, y] = this.#from;
      if (share < 1) {
        this.#share = share;
        return [x + (hop.to[0] - x) * share, y + (hop.to[1] - y) * share];
      }
      left = (share - 1) * hop.seconds;
      this.#share = 0;
      this.#from = hop.to;
      this.#hops.shift();
      this.pose.steps++;
    }
    return this.#from;
  }
}
