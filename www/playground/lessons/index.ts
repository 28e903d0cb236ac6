/** Guided lessons, in a sheet beside the picture. */

import type { MakeFeature } from "../context.js";
import { labelledButton } from "../icons.js";
import { Tutor } from "./tutor.js";
import { words } from "./words.js";

const BOOK = "M12 7c-2-1.6-5-2-8-1.5V18c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5V5.5C17 5 14 5.4 12 7v12.5";

export const lessons: MakeFeature = (playground) => {
  const tutor = new Tutor(playground);

  // These are the keys that a presenter's remote sends.
  addEventListener("keydown", (event) => {
    const move = { PageDown: 1, PageUp: -1 }[event.key];
    if (!move || !tutor.place || event.ctrlKey || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    const place = tutor.neighbor(move);
    if (place) tutor.go(place);
  });

  const toggle = () => (tutor.sheet ? tutor.sheet.close() : tutor.openCourse());
  return {
    headerButton: () =>
      labelledButton(BOOK, playground.say(words.lessons), toggle, {
        pressed: Boolean(tutor.sheet),
      }),
    linkOpened: () => tutor.followLink(),
  };
};
