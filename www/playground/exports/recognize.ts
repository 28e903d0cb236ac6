/** Tells an exported map, even a damaged one, from a list of points, without reading it all. */

import { algorithms } from "../../maps/index.js";

/** An editor that sorts the fields moves some of the telling ones to the end. */
const BYTES_AT_EACH_END = 65_536;

const FORMAT = /"format"\s*:\s*\d/;
const ALGORITHM = /"algorithm"\s*:/;
const OUR_ALGORITHM = new RegExp(`"algorithm"\\s*:\\s*"(${algorithms.join("|")})"`);
const OPTIONS = /"options"\s*:/;
const TILED = /"tilesets"\s*:|<map\s[^>]*tilewidth/;

export const isZip = ({ name }: File) => /\.zip$/i.test(name);

export async function mayBeMap(file: File): Promise<boolean> {
  if (isZip(file) || /\.tm[jx]$/i.test(file.name)) return true;
  const ends = [file.slice(0, BYTES_AT_EACH_END), file.slice(-BYTES_AT_EACH_END)];
  const sample = await new Blob(ends).text();
  const has = (mark: RegExp) => mark.test(sample);
  // Any one of these fields may also be in somebody's own file of points.
  if (has(FORMAT) && (has(ALGORITHM) || has(OPTIONS))) return true;
  return has(TILED) || (has(OUR_ALGORITHM) && (has(OPTIONS) || has(/"(format|duplicates)"\s*:/)));
}
