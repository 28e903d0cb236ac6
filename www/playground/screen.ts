/** How the page uses the screen: where the options are, and full screen. */

import type { Page } from "./page.js";
import { optionsPanel } from "./views/options.js";
import { words } from "./words.js";

/** The same width as in styles/phone.css. */
export const phone = matchMedia("(max-width: 799px)");

export function optionsShown({ sheet, sidebar }: Page): boolean {
  return sheet.content ? sheet.content.title === words.options : sidebar && !phone.matches;
}

/** On a phone the options are a sheet, so that the picture stays in view as they move. */
export function toggleOptions(page: Page): void {
  const shown = optionsShown(page);
  page.sheet.close();
  if (!phone.matches) page.showSidebar(!shown);
  else if (!shown) page.openSheet({ title: words.options, render: () => optionsPanel(page) });
}

export function toggleFullScreen(page: Page): void {
  page.attempt(() =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen(),
  );
}

export function watchScreen(page: Page): void {
  phone.addEventListener("change", () => {
    if (page.sheet.content?.title === words.options) page.sheet.close();
    page.update();
  });
  // A class watches the picture, so full screen gives it the options' room too.
  let hadSidebar = page.sidebar;
  document.addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement) hadSidebar = page.sidebar;
    page.showSidebar(!document.fullscreenElement && hadSidebar);
  });
}
