/** What stands in place of the playback controls: the count of steps, buttons and the pad. */

import { html, nothing, type TemplateResult } from "lit/html.js";
import { textButton } from "../../element/icons.js";
import type { Language } from "../../locales/text.js";
import type { Status } from "./engine.js";
import css from "./walk.css?text";
import { words } from "./words.js";

export interface BarActions {
  restart(): void;
  newMap(): void;
  leave(): void;
}

/** Two lines as long as the two ways, drawn as they are on the map. */
function comparison(steps: number, shortest: number, language: Language): TemplateResult {
  const row = (name: "yourWay" | "shortestWay", count: number) =>
    html`<span>${words[name][language]}</span><b>${count}</b>
      <i class=${name} style="width: ${(100 * count) / Math.max(1, steps)}%"></i>`;
  return html`<div class="ways">${row("yourWay", steps)}${row("shortestWay", shortest)}</div>`;
}

export function bar(
  { steps, shortest }: Status,
  actions: BarActions,
  pad: TemplateResult,
  language: Language,
): TemplateResult {
  const finished = shortest !== undefined;
  return html`<style>${css}</style>
    <div class="walk">
      ${finished ? comparison(steps, shortest, language) : html`<p class="tally">${words.steps[language]} <b>${steps}</b></p>`}
      <div class="actions">
        ${finished ? textButton(words.newMap[language], actions.newMap, "primary") : nothing}
        ${textButton(words.restart[language], actions.restart)}
        ${textButton(words.leave[language], actions.leave)}
      </div>
      ${finished ? nothing : pad}
    </div>`;
}
