/** The worker's part of opening an exported file. */

import { type UnzipFileInfo, unzipSync } from "fflate";
import { kebabCase, type OptionError, type Options } from "../../engine/options.js";
import { causes, fault } from "../../files/faults.js";
import { mapOfFile, readFile } from "../../files/read.js";
import { MAX_FILE_SIZE } from "../../files/syntax.js";
import type { Scene } from "../../link/scene.js";
import { errorText } from "../../locales/errors.js";
import { text } from "../../locales/text.js";
import type { OnProgress } from "../jobs/messages.js";
import { isZip } from "./recognize.js";

/** Resolves to nothing for a zip with no Tiled map in it. */
export async function openMapFile(file: File, onProgress: OnProgress): Promise<Scene | undefined> {
  if (file.size > MAX_FILE_SIZE) throw fault(causes.tooLarge(MAX_FILE_SIZE));
  const content = isZip(file) ? tiledMapIn(await file.arrayBuffer()) : await file.text();
  if (content === undefined) return undefined;
  onProgress(0.1);
  const read = readFile(content);
  onProgress(0.3);
  try {
    const { algorithm, options } = mapOfFile(read, (share) => onProgress(0.3 + 0.4 * share));
    return { algorithm, options: options as unknown as Options };
  } catch (error) {
    const { option } = error as OptionError;
    if (!option) throw error;
    // The page words an option as its attribute; here it is a field of the file.
    const { en, ko } = errorText(error, read.algorithm);
    const named = (words: string) => words.replace(kebabCase(option), () => option);
    throw fault(causes.option(text(named(en), named(ko))));
  }
}

function tiledMapIn(zip: ArrayBuffer): string | undefined {
  let found: UnzipFileInfo | undefined;
  const filter = (entry: UnzipFileInfo) => {
    // macOS adds a "._" twin of each file.
    if (found || !/(^|\/)[^./][^/]*\.tm[jx]$/i.test(entry.name)) return false;
    found = entry;
    return entry.originalSize <= MAX_FILE_SIZE;
  };
  let bytes: Uint8Array | undefined;
  try {
    [bytes] = Object.values(unzipSync(new Uint8Array(zip), { filter }));
  } catch {
    throw fault(causes.zip);
  }
  if (found && !bytes) throw fault(causes.tooLarge(MAX_FILE_SIZE));
  return bytes && new TextDecoder().decode(bytes);
}
