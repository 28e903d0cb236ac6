/** index.html: starts the playground. */

import "../element.js";
import "./styles/page.css";
import { loadWasm } from "../engine/index.js";
import { features } from "./features.js";
import { watchFiles } from "./files.js";
import { watchKeys } from "./keys.js";
import { Page } from "./page.js";
import { watchScreen } from "./screen.js";
import { renderPage } from "./views/layout.js";

function start(): void {
  const page = new Page(renderPage);
  page.features = features.map((make) => make(page));
  // In this order, or the element would make a map of its own as it enters the page.
  page.openAddress();
  renderPage(page);
  watchFiles(page);
  watchKeys(page);
  watchScreen(page);
}

// Without WebAssembly, the element says what is wrong.
loadWasm().then(start, () => document.body.append(document.createElement("dungeon-scope")));
