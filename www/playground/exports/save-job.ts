/** The worker's part of saving a map. The file is zipped as it is written. */

import { Zip, ZipDeflate, ZipPassThrough } from "fflate";
import type { OptionError } from "../../engine/options.js";
import { type Export, tilesetImage } from "../../engine/wasm.js";
import { type Recipe, withExport } from "../../files/write.js";
import { WordedError } from "../../locales/errors.js";
import type { OnProgress } from "../jobs/messages.js";
import { words } from "./words.js";

export interface SaveInput extends Recipe {
  format: "json" | "tmj" | "tmx";
  /** The file's name, without its extension. */
  stem: string;
}

type Piece = Uint8Array<ArrayBuffer>;
type Source = (take: (piece: Piece) => void) => void;

export function saveMapFile(input: SaveInput, onProgress: OnProgress): File {
  const { format, stem } = input;
  // About the share of the time that goes to making the map.
  const making = format === "json" ? 0.6 : 0.1;

  const save = (made: Export) => {
    const size = made.roughSize();
    let written = 0;
    const source: Source = (take) =>
      made.stream((piece: Piece) => {
        take(piece);
        written += piece.length;
        onProgress(making + (1 - making) * Math.min(written / size, 0.99));
      });
    return format === "json" ? plain(source, `${stem}.json`) : zipped(source, stem, format);
  };

  try {
    return withExport(input, format, save, (share) => onProgress(making * share));
  } catch (error) {
    const { code, message } = error as OptionError;
    if (code !== "exportTooLarge") throw error;
    // The engine's message gives the size, then the limit.
    const numbers = message.match(/\d+/g)?.map((digits) => Number(digits).toLocaleString("en"));
    throw new WordedError(words.tooLarge(format, ...(numbers as [string, string])));
  }
}

function plain(source: Source, name: string): File {
  const pieces: Piece[] = [];
  source((piece) => pieces.push(piece));
  return new File(pieces, name, { type: "application/json" });
}

function zipped(source: Source, stem: string, format: string): File {
  const pieces: Piece[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece as Piece);
  });
  // Tile layers are mostly runs, which the quickest level packs well.
  const map = new ZipDeflate(`${stem}.${format}`, { level: 1 });
  zip.add(map);
  source((piece) => map.push(piece));
  map.push(new Uint8Array(), true);

  const image = new ZipPassThrough("tileset.png");
  zip.add(image);
  image.push(tilesetImage(), true);
  zip.end();
  return new File(pieces, `${stem}-${format}.zip`, { type: "application/zip" });
}
