// Seeded point sets, as flat coordinates.

import { RNG } from "rot-js";

const onGrid = (step) => (_, count) => {
  const side = Math.ceil(Math.sqrt(count));
  return (index) => [(index % side) * step, Math.floor(index / side) * step];
};

/** Each takes a generator and a count, and gives a function from an index to a point. */
const shapes = {
  uniform: (rng) => () => [rng.getUniform() * 1000, rng.getUniform() * 1000],
  Gaussian: (rng) => () => [rng.getNormal(0, 100), rng.getNormal(0, 100)],
  "50 clusters": (rng) => {
    const centres = Array.from({ length: 50 }, shapes.uniform(rng));
    return () => rng.getItem(centres).map((mean) => rng.getNormal(mean, 1));
  },
  "grid, step 1": onGrid(1),
  "grid, step 0.1": onGrid(0.1),
  circle: (rng) => () => {
    const angle = rng.getUniform() * 2 * Math.PI;
    return [Math.cos(angle) * 1000, Math.sin(angle) * 1000];
  },
  line: (rng) => () => {
    const along = rng.getUniform() * 1000;
    return [along, 2 * along];
  },
  "sorted by x": (rng, count) => (index) => [
    ((index + rng.getUniform()) / count) * 1000,
    rng.getUniform() * 1000,
  ],
};

export function pointSet(shape, count, seed) {
  const pointAt = shapes[shape](RNG.clone().setSeed(seed), count);
  const coordinates = new Float64Array(2 * count);
  for (let index = 0; index < count; index++) {
    [coordinates[2 * index], coordinates[2 * index + 1]] = pointAt(index);
  }
  return coordinates;
}
