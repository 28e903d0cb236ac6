/** Saves the map for an engine or for Tiled, and opens such a file again. */

import { errorText, isAbort, WordedError } from "../../locales/errors.js";
import type { Text } from "../../locales/text.js";
import type { MakeFeature, MenuEntry } from "../context.js";
import { download, fileStem } from "../download.js";
import { withBar } from "../jobs/bar.js";
import { type JobControl, startJob } from "../jobs/start.js";
import { mayBeMap } from "./recognize.js";
import type { SaveInput } from "./save-job.js";
import { words } from "./words.js";

const TILE_MAPS = ["maze", "dungeon", "floor-plan"];

export const mapExports: MakeFeature = (playground) => {
  let latest = new AbortController();

  /** There is room for one bar, so each job cancels the one before it. */
  function alone<Output>(label: Text, work: (control: JobControl) => Promise<Output>) {
    latest.abort();
    latest = new AbortController();
    return withBar(playground, label, latest.signal, work);
  }

  function entry(format: SaveInput["format"], label: Text, hint: Text): MenuEntry {
    const choose = async () => {
      const { scene } = playground;
      const { algorithm, options } = scene;
      const input = { algorithm, options, format, stem: fileStem(scene) };
      const file = await alone(words.saving, (control) => startJob("saveMapFile", input, control));
      download(file, file.name);
    };
    return { label, hint, choose };
  }

  async function openFile(file: File): Promise<boolean> {
    if (!(await mayBeMap(file))) return false;
    const opened = alone(words.opening, (control) => startJob("openMapFile", file, control));
    const scene = await opened.catch((error) => {
      if (isAbort(error)) throw error;
      throw new WordedError(words.notOpened(file.name, errorText(error)));
    });
    if (!scene) return false;
    await playground.show(scene);
    playground.notify(words.opened(file.name));
    return true;
  }

  const json = entry("json", words.json, words.jsonHint);
  const tmx = entry("tmx", words.tiled("tmx"), words.tmxHint);
  const tmj = entry("tmj", words.tiled("tmj"), words.tmjHint);
  return {
    exportEntries: () =>
      TILE_MAPS.includes(playground.scene.algorithm) ? [json, tmx, tmj] : [json],
    openFile,
  };
};
