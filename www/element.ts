/** Registers `<dungeon-scope>`. A page may load it twice; on a server, the build skips this file. */

import type { DungeonScopeElement } from "./element/api.js";
import { DungeonScope } from "./element/dungeon-scope.js";

export type { DungeonScopeElement, EditDetail, ErrorDetail, Runner } from "./element/api.js";
export type { PointerInput, Tool } from "./element/tool.js";

declare global {
  interface HTMLElementTagNameMap {
    "dungeon-scope": DungeonScopeElement;
  }
}

if (!customElements.get("dungeon-scope")) {
  customElements.define("dungeon-scope", DungeonScope);
}
