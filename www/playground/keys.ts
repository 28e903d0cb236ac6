/** The page's keys. The player's own work from anywhere on it, and come first. */

import { belongsToControl, keyOf, type Shortcuts } from "../element/keys.js";
import { algorithms } from "../maps/index.js";
import type { Page } from "./page.js";
import { toggleFullScreen, toggleOptions } from "./screen.js";
import { openHelp } from "./views/help.js";

export function watchKeys(page: Page): void {
  const tabs = algorithms.map((name, index) => [index + 1, () => page.chooseGenerator(name)]);
  const shortcuts: Shortcuts = {
    ...Object.fromEntries(tabs),
    g: () => page.rollSeed(),
    o: () => toggleOptions(page),
    f: () => toggleFullScreen(page),
    "?": () => openHelp(page),
    Escape: () => page.sheet.close(),
  };
  addEventListener("keydown", (event) => {
    if (page.dialog.content || document.querySelector(":popover-open")) return;
    if (event.defaultPrevented || page.scope.handleKey(event) || belongsToControl(event)) return;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const action = shortcuts[keyOf(event)];
    if (action) event.preventDefault();
    action?.();
  });
  // After a click on a tab or a preset, Space should play, and not press that button again.
  addEventListener("click", ({ target, detail }) => {
    if (detail > 0) (target as Element).closest<HTMLElement>(".tabs button, .chip, .dice")?.blur();
  });
}
