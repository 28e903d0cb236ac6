/** The current generator's seed, presets, options and facts. */

import { keyed } from "lit/directives/keyed.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { iconButton, textButton } from "../../element/icons.js";
import { type Options, optionsOf } from "../../engine/options.js";
import { defaultsOf, type Scene } from "../../link/scene.js";
import { guides } from "../generators/index.js";
import { pageIcons } from "../icons.js";
import type { Page } from "../page.js";
import { words } from "../words.js";
import { optionControl } from "./controls.js";

export function optionsPanel(page: Page): TemplateResult {
  const { stage } = page;
  const { algorithm } = stage.draft;
  const control = (name: string) => optionControl(page, stage, name, "option");
  const names = optionsOf(algorithm).map(({ name }) => name);
  const roll = () => page.rollSeed();
  return html`<p class="summary">${page.say(guides[algorithm].summary)}</p>
    ${partNotice(page)}
    <div class="seed">
      ${control("seed")}
      ${iconButton(pageIcons.dice, page.say(words.newMap), roll, { key: "G", classes: "dice tip-below tip-end" })}
    </div>
    ${presets(page)}
    <div class="options">${keyed(algorithm, names.filter((name) => name !== "seed").map(control))}</div>
    ${facts(page)}`;
}

function partNotice(page: Page): unknown {
  const { from, to } = page.stage.draft;
  if (from === undefined && to === undefined) return nothing;
  const showAll = () =>
    page.attempt(() => page.show({ ...page.scene, from: undefined, to: undefined, loop: false }));
  return html`<div class="note">${page.say(words.partOnly)}${textButton(page.say(words.showAll), showAll)}</div>`;
}

function isPreset({ algorithm, options }: Scene, preset: Options): boolean {
  const wanted: Options = { seed: options.seed ?? 0, ...defaultsOf(algorithm), ...preset };
  return optionsOf(algorithm).every(({ name }) => {
    const [mine, theirs] = [options[name], wanted[name]];
    // Checked first, so that a million points are not written out to be compared.
    if (Array.isArray(mine) && mine.length > 2 * String(theirs).length) return false;
    return String(mine) === String(theirs);
  });
}

function presets(page: Page): TemplateResult {
  const { draft } = page.stage;
  const all = [{ name: words.usual, options: {} }, ...guides[draft.algorithm].presets].filter(
    ({ options }, index) => index === 0 || Object.keys(options).length > 0,
  );
  return html`<div class="chips" role="group" aria-label=${page.say(words.presets)}>${all.map(
    ({ name, options }) =>
      html`<button type="button" class="button chip" aria-pressed=${isPreset(draft, options)}
        @click=${() => page.usePreset(options)}>${page.say(name)}</button>`,
  )}</div>`;
}

function facts(page: Page): TemplateResult {
  const labels = guides[page.scene.algorithm].facts;
  const { format } = new Intl.NumberFormat(page.language, { maximumFractionDigits: 1 });
  return html`<div class="facts">
    <h2>${page.say(words.facts)}</h2>
    <dl>${page.facts.map(
      ([name, value]) =>
        html`<div><dt>${labels[name]?.[page.language] ?? name}</dt><dd>${format(value)}</dd></div>`,
    )}</dl>
    <div class="row">${page.features.map((feature) => feature.factsButton?.())}</div>
  </div>`;
}
