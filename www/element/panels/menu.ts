import { html, type TemplateResult } from "lit/html.js";
import { icon, icons } from "../icons.js";

/** A native `select`, unseen over a label that is only as wide as the current choice. */
export function menu(
  label: string,
  choices: [value: number, name: string][],
  current: number,
  choose: (value: number) => void,
): TemplateResult {
  const changed = (event: Event) => choose(Number((event.target as HTMLSelectElement).value));
  return html`<span class="menu button">
    <span aria-hidden="true">${choices.find(([value]) => value === current)?.[1]}</span>${icon(icons.unfold)}
    <select aria-label=${label} title=${label} @change=${changed}>${choices.map(
      ([value, name]) =>
        html`<option value=${value} .selected=${value === current}>${name}</option>`,
    )}</select>
  </span>`;
}
