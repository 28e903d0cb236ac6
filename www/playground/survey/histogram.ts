/** The chart of one fact. Its bars and its three figures each open a map. */

import { html, nothing, type TemplateResult } from "lit/html.js";
import { ARROWS } from "../../element/keys.js";
import type { Bin, Spread } from "./statistics.js";
import type { Survey } from "./survey.js";
import { format, words } from "./words.js";

/** `shown` is the value of the map on show, if that is one of the surveyed kind. */
export function histogram(
  survey: Survey,
  spread: Spread,
  name: string,
  shown: number | undefined,
): TemplateResult {
  const { playground } = survey;
  const { bins, fact } = spread;
  const tallest = Math.max(...bins.map(({ seeds }) => seeds.length));
  const current = bins.findLast(({ from, to }) => from <= Number(shown) && Number(shown) <= to);
  const entry = current?.seeds.length ? current : bins[0];
  // Few enough labels that long numbers do not meet.
  const labelEvery = Math.ceil((bins.length * (format(spread.greatest.value).length + 2)) / 36);

  const bar = (bin: Bin, index: number) => {
    const { from, to, seeds } = bin;
    const range = from === to ? format(from) : `${format(from)}–${format(to)}`;
    const label = playground.say(words.bar(range, seeds.length));
    const openNext = () => {
      const place = seeds.indexOf(Number(playground.scene.options.seed));
      survey.open(seeds[(place + 1) % seeds.length] as number);
    };
    return html`<div class="bin ${from === to ? "single" : ""}" data-label=${index % labelEvery ? nothing : format(from)}>${
      seeds.length > 0
        ? html`<button type="button" aria-label=${label} aria-current=${bin === current || nothing}
            tabindex=${bin === entry ? 0 : -1} style="--share: ${seeds.length / tallest}" @click=${openNext}><span></span></button>`
        : nothing
    }</div>`;
  };
  const figure = (which: "least" | "median" | "greatest") =>
    html`<button type="button" class="button" @click=${() => survey.open(spread[which].seed)}
      ><span>${playground.say(words[which])}</span> ${format(spread[which].value)}</button>`;

  return html`<div class="histogram" role="group" aria-labelledby="survey-${fact}">
    <h3 id="survey-${fact}">${name}</h3>
    <p class="hint">${shown === undefined ? nothing : playground.say(words.shown(shown))}</p>
    <div class="bins" role="toolbar" aria-labelledby="survey-${fact}" @keydown=${moveAmongBars}>${bins.map(bar)}</div>
    <div class="figures">${(["least", "median", "greatest"] as const).map(figure)}</div>
  </div>`;
}

function moveAmongBars(event: KeyboardEvent): void {
  const bars = [...(event.currentTarget as Element).querySelectorAll("button")];
  const across = ARROWS[event.key]?.[0];
  const place = across
    ? bars.indexOf(event.target as HTMLButtonElement) + across
    : { Home: 0, End: bars.length - 1 }[event.key];
  if (place === undefined) return;
  event.preventDefault();
  bars[place]?.focus();
}
