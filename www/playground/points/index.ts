/** The reader's own points: from the dialog, or pasted or dropped on the page. */

import { textButton } from "../../element/icons.js";
import type { MakeFeature } from "../context.js";
import { Importer, MOST_QUICK_BYTES } from "./importer.js";
import { words } from "./words.js";

export const points: MakeFeature = (playground) => {
  const importer = new Importer(playground);

  addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    // A copied file comes with its name as text, and is offered to `openFile`.
    const files = [...(event.clipboardData?.files ?? [])];
    if (!/\d/.test(text) || event.defaultPrevented || !files.every(isMedia)) return;
    const target = event.composedPath()[0] as Element;
    // Our own field takes all but a text so long that laying it out would hold the page.
    const isOurs = importer.isOpen
      ? !target.matches("textarea") || text.length > MOST_QUICK_BYTES
      : !target.matches(":read-write") && !document.querySelector("dialog[open]");
    if (!isOurs) return;
    event.preventDefault();
    importer.use(new Blob([text]));
  });

  return {
    pointsButton: () => textButton(playground.say(words.open), () => importer.open()),
    async openFile(file) {
      if (isMedia(file)) return false;
      await importer.use(file);
      return true;
    },
  };
};

function isMedia({ type }: File): boolean {
  return /^(image|audio|video)\//.test(type);
}
