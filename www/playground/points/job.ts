/** Reads a file or a pasted text of points: in the worker when it is long. */

import { WordedError } from "../../locales/errors.js";
import { type PointsError, parsePoints } from "../../points/parse.js";

export async function readPoints(source: Blob): Promise<Float64Array> {
  const text = await source.text();
  try {
    return parsePoints(text);
  } catch (error) {
    const { text } = error as PointsError;
    throw text ? new WordedError(text, "points", { cause: error }) : error;
  }
}
