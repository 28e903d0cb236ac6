/** Lays the picture and its panels out. */

import { html, nothing, type TemplateResult } from "lit/html.js";
import { words } from "../locales/player.js";

import type { Status } from "./loader.js";
import { controls } from "./panels/controls.js";
import { header } from "./panels/header.js";
import { Legend } from "./panels/legend.js";
import { notice } from "./panels/notice.js";
import { Side } from "./panels/side.js";
import type { Player } from "./player.js";
import { isDark } from "./surroundings.js";
import type { Toolbox } from "./tools/toolbox.js";

export class Frame {
  readonly #player: Player;
  readonly #toolbox: Toolbox;
  readonly #legend: Legend;
  readonly #side: Side;

  constructor(player: Player, toolbox: Toolbox) {
    this.#player = player;
    this.#toolbox = toolbox;
    this.#legend = new Legend(player);
    this.#side = new Side(player);
    const { canvas } = player.surface;
    canvas.tabIndex = 0;
    // Screen readers pass the arrow keys on to an application.
    canvas.setAttribute("role", "application");
  }

  /** For screen readers: each caption while stepping, but only each phase while playing. */
  get #announcement(): string {
    const { playback, tool, phases, caption } = this.#player;
    if (playback.playing)
      return playback.loop ? "" : (phases.find(({ end }) => playback.step <= end)?.name ?? "");
    return (playback.moved && !this.#player.scrubbing) || tool ? caption : "";
  }

  render(status: Status | undefined): TemplateResult {
    const player = this.#player;
    const { host, tool, language, run, surface, panels } = player;
    const { predict, lent } = this.#toolbox;

    const withControls = panels.has("controls");
    const tools = panels.has("tools") && !lent ? this.#toolbox.render() : nothing;
    const score = predict.active ? predict.score(language) : undefined;
    const classes = `frame ${isDark(host) ? "dark" : ""} ${lent ? "lent" : ""} ${run ? "" : "blank"}`;
    surface.canvas.setAttribute("aria-label", words.picture[language]);

    if (status?.kind === "unavailable") {
      return html`<div class="${classes} fallback" lang=${language}>${notice(player, status)}<slot></slot></div>`;
    }
    return html`<div class=${classes} lang=${language}>
      <div class="stage">
        ${withControls ? header(player, lent, tools) : nothing}
        <div class="picture">${surface.canvas}${notice(player, status)}</div>
        ${panels.has("legend") && !lent ? html`<div class="legend">${this.#legend.render()}</div>` : nothing}
      </div>
      ${panels.has("caption") ? html`<p class="caption" tabindex="0"><span>${player.caption}</span></p>` : nothing}
      ${
        withControls
          ? html`<div class="deck">
            <div class="controls ${tool ? "unseen" : ""}" >${controls(player, score)}</div>
            ${tool ? html`<div class="bar">${tool.bar?.(language)}</div>` : nothing}
          </div>`
          : nothing
      }
      ${this.#side.render(panels)}
      <div class="spoken" aria-live="polite" aria-atomic="true">${this.#announcement}</div>
      ${player.probe}
    </div>`;
  }

  /** Called after each render. */
  follow(root: ParentNode): void {
    this.#side.follow(root);
    const aimed = root.querySelector<HTMLElement>(".choice.aimed:not(:hover)");
    aimed?.parentElement?.scrollTo({ left: aimed.offsetLeft - aimed.offsetWidth });
  }
}
