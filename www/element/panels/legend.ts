/** The legend of the current phase. */

import { guard } from "lit/directives/guard.js";
import { html, nothing } from "lit/html.js";
import { words } from "../../locales/player.js";
import { label } from "../../locales/stories/index.js";
import type { Player } from "../player.js";
import { clearedContext } from "../surface.js";

const SWATCH_SIZE = 16;

export class Legend {
  readonly #player: Player;
  /** Reused, since making a canvas costs more than a small run does. */
  readonly #swatches: HTMLCanvasElement[] = [];

  constructor(player: Player) {
    this.#player = player;
  }

  /** The other phases' legends lie unseen in the same cell, so the picture keeps one size. */
  render(): unknown {
    const { run, palette, language, playback } = this.#player;
    const { span, first, last } = playback;
    return guard([run, span, first, last, palette, language, devicePixelRatio], () =>
      this.#player.phases.map(({ index, key }) => this.#list(index, key === span?.key)),
    );
  }

  #list(phase: number, current: boolean): unknown {
    const { run, language } = this.#player;
    const items = run?.legend(phase).map(
      (role, place) => html`<li>
        <span class="swatch" aria-hidden="true">${current ? this.#swatch(role, place) : nothing}</span>
        ${label(role, language)}
      </li>`,
    );
    return html`<ul class=${current ? "" : "unseen"} aria-label=${words.legend[language]}>${items}</ul>`;
  }

  #swatch(role: string, place: number): HTMLCanvasElement {
    const { run, palette } = this.#player;
    this.#swatches[place] ??= document.createElement("canvas");
    const canvas = this.#swatches[place];
    run?.paintSwatch(clearedContext(canvas, SWATCH_SIZE, SWATCH_SIZE), role, SWATCH_SIZE, palette);
    return canvas;
  }
}
