/** Pictures of a step, and animations of a range. */

import type { Run } from "../../engine/wasm.js";
import type { MakeFeature } from "../context.js";
import { openDialog } from "./dialog.js";
import { Draft } from "./draft.js";
import type { Format } from "./settings.js";
import { words } from "./words.js";

export const pictures: MakeFeature = (playground) => {
  const { scope } = playground;

  function open(format: Format, { from, to } = { from: 0, to: scope.stepCount - 1 }): void {
    // The playground's engine is the full one, whose runs can draw pictures.
    const run = scope.run as Run | undefined;
    if (!run) return;
    scope.pause();
    openDialog(new Draft(playground, run, format, from, to));
  }

  const still = { label: words.still, hint: words.stillHint, choose: () => open("png") };
  const animation = {
    label: words.animation,
    hint: words.animationHint,
    choose: () => open("gif"),
  };
  return {
    exportEntries: () => (scope.stepCount > 1 ? [still, animation] : [still]),
    openPictures: (range) => open(range.from < range.to ? "gif" : "png", range),
  };
};
