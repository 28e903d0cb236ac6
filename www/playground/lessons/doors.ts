/** A cell whose four doors the reader opens and shuts, beside its mask. */

import { html, type TemplateResult } from "lit/html.js";
import { sideName } from "../../locales/stories/common.js";
import type { Playground } from "../context.js";
import { words } from "./words.js";

/** By side, which is also the place of its bit. */
const ARROWS = "←→↑↓";
const HIGHEST_FIRST = [3, 2, 1, 0];

export class Doors {
  readonly #playground: Playground;
  #mask = 0b0110;

  constructor(playground: Playground) {
    this.#playground = playground;
  }

  render(): TemplateResult {
    const playground = this.#playground;
    const isOpen = (side: number) => Boolean(this.#mask & (1 << side));
    const bit = (side: number) =>
      html`<button type="button" class="button" aria-pressed=${isOpen(side)}
        title=${playground.say(sideName(side))} @click=${() => this.#toggle(side)}
        ><small>${ARROWS[side]} ${1 << side}</small> ${Number(isOpen(side))}</button>`;
    // The left wall, turned to each side.
    const wall = (side: number) =>
      html`<svg viewBox="-12 -12 24 24" style="rotate: ${[0, 180, 90, 270][side]}deg"
        ><path d=${isOpen(side) ? "M-10-10v4m0 12v4" : "M-10-10v20"}></path></svg>`;
    return html`<div class="doors" role="group" aria-label=${playground.say(words.doors)}>
      <div class="cell" aria-hidden="true">${HIGHEST_FIRST.map(wall)}</div>
      ${HIGHEST_FIRST.map(bit)}
      <output>= ${this.#mask}</output>
    </div>`;
  }

  #toggle(side: number): void {
    this.#mask ^= 1 << side;
    this.#playground.update();
  }
}
