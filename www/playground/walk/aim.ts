/** Picks a neighbouring node with four directions. */

import { type Place, SIDES, type Side, type Status } from "./engine.js";

/** The cosine of the angle between a side and the way to a place. */
export function alignment({ here }: Status, { at }: Place, side: Side): number {
  const [x, y] = [at[0] - here.at[0], at[1] - here.at[1]];
  return (x * SIDES[side][0] + y * SIDES[side][1]) / Math.hypot(x, y);
}

/** The neighbour that lies most nearly that way, or after `previous` the next such one. */
export function aimToward(status: Status, side: Side, previous?: Place): Place | undefined {
  const lying = (place: Place) => alignment(status, place, side);
  const options = status.choices.filter((place) => lying(place) > 0);
  options.sort((a, b) => lying(b) - lying(a));
  return options[(options.findIndex(({ spot }) => spot === previous?.spot) + 1) % options.length];
}

/** The way on, where there is only one. */
export function aimOnward({ choices }: Status): Place | undefined {
  const fresh = choices.filter((place) => !place.explored);
  return [fresh, choices].find((places) => places.length === 1)?.[0];
}
