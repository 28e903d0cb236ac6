/** The pseudocode and the live data: a column when there is room, else two folds. */

import { html, nothing } from "lit/html.js";
import { words } from "../../locales/player.js";
import type { Panel } from "../attributes.js";
import { icon, icons } from "../icons.js";
import type { Player } from "../player.js";
import { CodePanel } from "./code.js";
import { DataPanel } from "./data.js";

const NAMES = ["code", "data"] as const;
type Name = (typeof NAMES)[number];

export class Side {
  readonly #player: Player;
  readonly #panels: { code: CodePanel; data: DataPanel };
  readonly #unfolded = { code: false, data: false };

  constructor(player: Player) {
    this.#player = player;
    this.#panels = { code: new CodePanel(player), data: new DataPanel(player) };
  }

  render(shown: Set<Panel>): unknown {
    const names = NAMES.filter((name) => shown.has(name));
    if (names.length === 0) return nothing;
    return html`<div class="side">${names.map((name) => this.#section(name))}</div>`;
  }

  follow(root: ParentNode): void {
    for (const name of NAMES) {
      const body = root.querySelector<HTMLElement>(`#${name}`);
      if (body) this.#panels[name].follow(body);
    }
  }

  #section(name: Name) {
    const title = words[name][this.#player.language];
    const unfolded = this.#unfolded[name];
    const toggle = ({ currentTarget }: Event) => {
      this.#unfolded[name] = !unfolded;
      this.#player.update();
      const section = (currentTarget as Element).parentElement;
      if (!unfolded) requestAnimationFrame(() => section?.scrollIntoView({ block: "nearest" }));
    };
    return html`<div class="section ${name}" role="group" aria-label=${title}>
      <div class="title">${title}</div>
      <button type="button" class="title fold" aria-expanded=${unfolded} aria-controls=${name}
        @click=${toggle}>${title}${icon(icons.unfold)}</button>
      <div class="body" id=${name}>${this.#panels[name].render()}</div>
    </div>`;
  }
}
