/** The legend of the current phase. */

import { html, nothing } from "lit";
import { guard } from "lit/directives/guard.js";
import type { Palette, Run } from "../../engine/run.js";
import { words } from "../../locales/player.js";
import { label } from "../../locales/stories/index.js";
import type { Player } from "../player.js";
import { clearedContext } from "../surface.js";

const SWATCH_SIZE = 16;

function swatch(run: Run, role: string, palette: Palette): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  run.paintSwatch(clearedContext(canvas, SWATCH_SIZE, SWATCH_SIZE), role, SWATCH_SIZE, palette);
  return canvas;
}

/** The other phases' legends lie unseen in the same cell, so the picture keeps one size. */
export function legend(player: Player): unknown {
  const { run, palette, language, playback } = player;
  if (!run) return nothing;
  const { span, spans, first, last } = playback;
  const list = (index: number) => {
    const current = spans[index] === span;
    return html`<ul class=${current ? "" : "unseen"} aria-label=${words.legend[language]}>${run
      .legend(index)
      .map(
        (role) =>
          html`<li><span class="swatch" aria-hidden="true">${current ? swatch(run, role, palette) : nothing}</span>${label(role, language)}</li>`,
      )}</ul>`;
  };
  return guard([run, span, first, last, palette, language, devicePixelRatio], () =>
    player.phases.map(({ index }) => list(index)),
  );
}
