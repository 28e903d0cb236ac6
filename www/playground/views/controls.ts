/** A control for each kind of rule in the table of options. */

import { live } from "lit/directives/live.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { textButton } from "../../element/icons.js";
import { kebabCase, type OptionSpec, type OptionValue, optionsOf } from "../../engine/options.js";
import { rounded, type Text, text } from "../../locales/text.js";
import type { Feature, Playground } from "../context.js";
import { guides } from "../generators/index.js";
import type { Stage } from "../stage.js";
import { words } from "../words.js";
import { segmented } from "./segmented.js";

type Host = Playground & { features: Feature[] };

/** All that the parts of one control need. */
interface Control {
  page: Host;
  spec: OptionSpec;
  id: string;
  label: Text;
  value: OptionValue | undefined;
  invalid: boolean;
  wordFor(word: string): string;
  set(value: OptionValue | undefined): void;
}

const SEED = { label: words.seed, hint: words.seedHint, words: undefined };

/** `place` keeps ids apart where a control is shown twice. */
export function optionControl(page: Host, stage: Stage, name: string, place: string): unknown {
  const { algorithm, options } = stage.draft;
  const spec = optionsOf(algorithm).find((candidate) => candidate.name === name);
  if (!spec || (name === "count" && options.points)) return nothing;
  const guide = name === "seed" ? SEED : guides[algorithm].options[name];
  const label = guide?.label ?? text(name, name);
  const fault = stage.fault?.option === name ? stage.fault.text : undefined;
  const id = `${place}-${kebabCase(name)}`;
  const control: Control = {
    page,
    spec,
    id,
    label,
    value: options[name],
    invalid: fault !== undefined,
    wordFor: (word) => page.say(guide?.words?.[word] ?? text(word, word)),
    set: (value) => page.setOptions({ [name]: value }),
  };
  return html`<div class="option" data-option=${name}>
    ${parts(control)}
    ${
      fault
        ? html`<p class="fault" id="${id}-note" role="alert">${page.say(fault).replace(kebabCase(name), page.say(label))}</p>`
        : html`<p class="hint" id="${id}-note">${guide && page.say(guide.hint)}</p>`
    }
  </div>`;
}

function parts(control: Control): TemplateResult {
  const { rule } = control.spec;
  switch (rule.kind) {
    case "integer":
    case "number":
      return amount(control, rule);
    case "choice":
      return choice(control, rule.words, String(control.value), control.wordFor, control.set);
    case "numberOrWord":
      return numberOrWord(control, rule);
    case "cell":
      return cell(control);
    case "points":
      return points(control);
    case "curves":
      return Array.isArray(control.value)
        ? own(control, words.ownCurves(control.value.length), words.backToCurves)
        : amount(control, rule);
  }
}

/** A slider for the useful part of the range, and a field for all of it. */
function amount(control: Control, range: { min: number; max: number }): TemplateResult {
  const { page, spec, id, label, value, set } = control;
  const { slider } = spec;
  const filled = slider && (Number(value) - slider.min) / (slider.max - slider.min);
  return html`<label for=${id}>${page.say(label)}</label>
    ${numberField(control, id, value, range, set)}
    ${
      slider
        ? html`<input type="range" min=${slider.min} max=${slider.max} step=${slider.step}
            aria-label=${page.say(words.slider(label))} aria-describedby="${id}-note"
            .value=${live(String(value))} style="--filled: ${Math.min(1, filled || 0)}"
            @input=${(event: Event) => set((event.target as HTMLInputElement).valueAsNumber)}>`
        : nothing
    }`;
}

/** It takes effect on Enter or leaving, so that "1000" is not first made as 1, 10 and 100. */
function numberField(
  { id: owner, invalid, spec }: Control,
  id: string,
  value: OptionValue | undefined,
  { min, max }: { min: number; max?: number },
  set: (value: number) => void,
  label?: string,
): TemplateResult {
  const number = Number(value);
  // Only a default, such as 1/6, is rounded: what the reader typed stays as typed.
  const digits = number === spec.default && number % 1 ? rounded(number) : String(number);
  const shown = Number.isNaN(number) ? "" : digits;
  const step = spec.rule.kind.startsWith("number") ? "any" : 1;
  return html`<input type="number" id=${id} min=${min} max=${max ?? nothing} step=${step}
    aria-label=${label ?? nothing} aria-describedby="${owner}-note" aria-invalid=${invalid || nothing}
    .value=${shown} @change=${(event: Event) => set((event.target as HTMLInputElement).valueAsNumber)}>`;
}

function choice(
  { page, id, label }: Control,
  values: string[],
  chosen: string,
  nameOf: (value: string) => string,
  choose: (value: string) => void,
): TemplateResult {
  const choices = values.map((value): [string, string] => [value, nameOf(value)]);
  return html`<span class="label">${page.say(label)}</span>
    ${segmented(id, page.say(label), choices, chosen, choose)}`;
}

function numberOrWord(
  control: Control,
  rule: { word: string; min: number; max: number },
): TemplateResult {
  const { page, id, value, set, wordFor } = control;
  const isWord = value === rule.word;
  return html`${choice(
    { ...control, id: `${id}-kind` },
    [rule.word, "number"],
    isWord ? rule.word : "number",
    (kind) => (kind === rule.word ? wordFor(kind) : page.say(words.finite)),
    (kind) => set(kind === rule.word ? kind : rule.min),
  )}${isWord ? nothing : amount({ ...control, label: words.size }, rule)}`;
}

function cell(control: Control): TemplateResult {
  const { page, id, label, set } = control;
  const at = [control.value].flat(3).map(Number);
  const field = (name: Text, axis: number) =>
    numberField(
      control,
      `${id}-${axis}`,
      at[axis],
      { min: 0 },
      (value) => set(at.with(axis, value)),
      `${page.say(label)}, ${page.say(name)}`,
    );
  return html`<span class="label">${page.say(label)}</span>
    <div class="pair">${[words.column, words.row].map(field)}</div>`;
}

function points(control: Control): TemplateResult {
  const { page, label, value } = control;
  const buttons = page.features.map((feature) => feature.pointsButton?.());
  const list = Array.isArray(value) ? value : undefined;
  const count = list && list.length / (Array.isArray(list[0]) ? 1 : 2);
  return html`${
    count === undefined
      ? html`<span class="label">${page.say(label)}</span>`
      : own(control, words.ownPoints(count), words.backToPoints)
  }<div class="row">${buttons}</div>`;
}

/** The reader's own input, and the way back from it. */
function own({ page, label, set }: Control, summary: Text, back: Text): TemplateResult {
  return html`<span class="label">${page.say(label)}</span><span class="own">${page.say(summary)}</span>
    <div class="row">${textButton(page.say(back), () => set(undefined))}</div>`;
}
