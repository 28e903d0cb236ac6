import { live } from "lit/directives/live.js";
import { html, type TemplateResult } from "lit/html.js";

/** Radio buttons drawn as one bar. `name` must be unique in the page. */
export function segmented<Value extends string>(
  name: string,
  label: string,
  choices: [value: Value, label: string][],
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  return html`<div class="segmented" role="radiogroup" aria-label=${label}>${choices.map(
    ([value, words]) =>
      html`<label><input type="radio" name=${name} value=${value} .checked=${live(value === chosen)}
        @change=${() => choose(value)}><span>${words}</span></label>`,
  )}</div>`;
}
