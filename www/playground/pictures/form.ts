/** The controls of the picture dialog. */

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { phaseWording } from "../../locales/stories/index.js";
import type { Text } from "../../locales/text.js";
import { segmented } from "../views/segmented.js";
import type { Draft } from "./draft.js";
import { isAnimated, type NumberField, rangeOf, sizeField } from "./settings.js";
import { words } from "./words.js";

export function form(draft: Draft): TemplateResult {
  const { settings, playground } = draft;
  const { png, svg } = words.formats;
  const hasSteps = draft.run.stepCount > 1;
  const sizedBy = choice(
    draft,
    "sized-by",
    words.sizedBy,
    words.sizings,
    settings.sizedBy,
    (sizedBy) => draft.change({ sizedBy }),
  );
  return html`<div class="stack">
    <div class="field">
      ${choice(draft, "format", words.format, hasSteps ? words.formats : { png, svg }, settings.format, (format) => draft.change({ format }))}
      <p class="hint">${playground.say(words.formatHints[settings.format])}</p>
    </div>
    ${isAnimated(settings) ? clipFields(draft) : hasSteps ? stepFields(draft) : nothing}
    <div class="row">
      ${numberField(draft, sizeField(settings))}
      ${settings.format === "png" && settings.tilesPerUnit > 0 ? sizedBy : nothing}
      ${choice(draft, "theme", words.theme, words.themes, settings.dark ? "dark" : "light", (theme) => draft.change({ dark: theme === "dark" }))}
    </div>
    ${choice(draft, "captions", words.captions, words.captionKinds, settings.captions, (captions) => draft.change({ captions }))}
  </div>`;
}

function stepFields(draft: Draft): TemplateResult {
  const moved = (event: Event) =>
    draft.change({ step: (event.target as HTMLInputElement).valueAsNumber });
  return html`<div class="row picture-step">
    ${numberField(draft, "step")}
    <input type="range" aria-label=${draft.playground.say(words.fields.step)} min="0"
      max=${draft.run.stepCount - 1} .value=${live(String(draft.settings.step))} @input=${moved}>
  </div>`;
}

function clipFields(draft: Draft): TemplateResult {
  const { playground, settings, spans } = draft;
  const phases = spans.filter(({ start, end }) => start < end);
  const parts = [
    { name: words.wholeRun, from: 0, to: draft.run.stepCount - 1 },
    ...phases.map(({ key, start, end }) => ({
      name: phaseWording(key).name,
      from: start,
      to: end,
    })),
  ];
  const chosen = parts.find(({ from, to }) => from === settings.from && to === settings.to);
  const choose = (event: Event) => {
    const part = parts[(event.target as HTMLSelectElement).selectedIndex];
    if (part) draft.change({ from: part.from, to: part.to });
  };
  return html`<label class="field">${playground.say(words.part)}
      <select name="part" @change=${choose}>
        ${parts.map((part) => html`<option .selected=${live(part === chosen)}>${playground.say(part.name)}</option>`)}
        ${chosen ? nothing : html`<option .selected=${live(true)}>${playground.say(words.ownRange)}</option>`}
      </select>
    </label>
    <div class="row">${numberField(draft, "from")}${numberField(draft, "to")}${numberField(draft, "seconds")}</div>`;
}

function numberField(draft: Draft, field: NumberField): TemplateResult {
  const { settings, status } = draft;
  const [least, most] = rangeOf(field, settings, draft.run.stepCount - 1);
  const isWrong = status?.kind === "fault" && status.field === field;
  const typed = (event: Event) =>
    draft.change({ [field]: (event.target as HTMLInputElement).valueAsNumber });
  return html`<label class="field">${draft.playground.say(words.fields[field])}
    <input type="number" name=${field} min=${least} max=${most} .valueAsNumber=${settings[field]}
      aria-invalid=${isWrong || nothing} aria-describedby=${isWrong ? "picture-status" : nothing} @input=${typed}>
  </label>`;
}

function choice<Value extends string>(
  { playground }: Draft,
  name: string,
  label: Text,
  choices: Partial<Record<Value, Text>>,
  chosen: Value,
  choose: (value: Value) => void,
): TemplateResult {
  const entries = Object.entries(choices) as [Value, Text][];
  const worded = entries.map(([value, words]): [Value, string] => [value, playground.say(words)]);
  return html`<div class="field"><span aria-hidden="true">${playground.say(label)}</span>
    ${segmented(`picture-${name}`, playground.say(label), worded, chosen, choose)}</div>`;
}
