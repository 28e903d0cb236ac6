// Which of a header's cells, or of an object's keys, name x and y.

import { causes, fault, type Place } from "./faults.js";

const X_WORDS = ["x", "lon", "lng", "longitude", "경도"];
const Y_WORDS = ["y", "lat", "latitude", "위도"];

/** The words of "posX", "Position X (m)", "x_1" or "X좌표", in lower case. */
function words(name: string): string[] {
  // "X=1.5" is a value with a label.
  if (name.length > 100 || /[=:]\s*[-+.\d]/.test(name)) return [];
  const spaced = name
    .normalize("NFKC")
    .replace(/([a-z])([A-Z])|([XY])([A-Z][a-z])/g, "$1$3 $2$4")
    .toLowerCase()
    .replace(/\b(pos|position|coord|loc|location|center)([xyz])\b/, "$1 $2")
    .replace(/\b([xyz])(pos|position|coord|coordinate)\b/, "$1 $2");
  return spaced.match(/[a-z]+|[가-힣]+/g) ?? [];
}

/** The names that contain one of these words, leaving "size x" out when there is a plain "x". */
function matches(names: string[][], wanted: string[]): number[] {
  const found = names.flatMap((name, index) =>
    name.some((word) => wanted.includes(word)) ? [index] : [],
  );
  const plain = found.filter((index) => names[index]?.length === 1);
  const positions = found.filter((index) => names[index]?.some((word) => /^(pos|loc)/.test(word)));
  return [plain, positions].find((some) => some.length > 0) ?? found;
}

/** Every index that could be x, and every one that could be y. A floor may have z for y. */
export function axisCandidates(names: string[]): [number[], number[]] | undefined {
  const split = names.map(words);
  const xs = matches(split, X_WORDS);
  const named = matches(split, Y_WORDS);
  const ys = named.length > 0 ? named : matches(split, ["z"]);
  return xs.length > 0 && ys.length > 0 && xs[0] !== ys[0] ? [xs, ys] : undefined;
}

/** The indices of x and y, if both are named. Throws when either is named twice. */
export function findAxes(names: string[], place: Place): [number, number] | undefined {
  const only = ([first = 0, second]: number[]) => {
    if (second === undefined) return first;
    const cause = causes.whichName(names[first] as string, names[second] as string);
    throw fault(cause, place);
  };
  const candidates = axisCandidates(names);
  return candidates && [only(candidates[0]), only(candidates[1])];
}
