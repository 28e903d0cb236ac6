/** The survey's sheet. It stands beside the picture, so each map opens in view of its chart. */

import "./survey.css";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { icon, icons, textButton } from "../../element/icons.js";
import { guides } from "../generators/index.js";
import { histogram } from "./histogram.js";
import { worstOf } from "./statistics.js";
import { SEEDS, type Survey } from "./survey.js";
import { format, words } from "./words.js";

export function sheet(
  survey: Survey,
  shown: Map<string, number>,
  again: () => void,
): TemplateResult {
  const { playground, spreads, isCurrent } = survey;
  const nameOf = (fact: string) =>
    guides[survey.algorithm].facts[fact]?.[playground.language] ?? fact;
  const constant = survey.maps.length > 1 ? spreads.filter(({ bins }) => bins.length === 0) : [];
  return html`${
    isCurrent
      ? nothing
      : html`<div class="note">${playground.say(words.stale)}${textButton(playground.say(words.again), again)}</div>`
  }
    ${status(survey)}
    ${worst(survey)}
    ${spreads.map((spread) =>
      spread.bins.length > 0
        ? histogram(
            survey,
            spread,
            nameOf(spread.fact),
            isCurrent ? shown.get(spread.fact) : undefined,
          )
        : nothing,
    )}
    ${
      constant.length > 0
        ? html`<div class="facts"><h3>${playground.say(words.constant)}</h3>
            ${survey.hasOwnPoints ? html`<p class="hint">${playground.say(words.ownPoints)}</p>` : nothing}
            <dl>${constant.map(
              ({ fact, least }) =>
                html`<div><dt>${nameOf(fact)}</dt><dd>${format(least.value)}</dd></div>`,
            )}</dl></div>`
        : nothing
    }`;
}

function status(survey: Survey): TemplateResult {
  const { playground, running, progress, secondsLeft, fault } = survey;
  const finished = survey.maps.length === SEEDS;
  const count = playground.say(words.counted(Math.round(progress * SEEDS), SEEDS));
  const toggle = () => (running ? survey.stop() : survey.run());
  return html`<div class="survey-status">
    ${
      finished
        ? nothing
        : html`<label>${count}<progress value=${progress}></progress></label>
          ${textButton(playground.say(running ? words.stop : words.resume), toggle)}`
    }
    ${running && secondsLeft ? html`<p class="hint">${playground.say(words.timeLeft(secondsLeft))}</p>` : nothing}
    ${fault ? html`<p class="fault" role="alert">${playground.say(fault)}</p>` : nothing}
    <p class="hint" role="status">${finished ? playground.say(words.finished(SEEDS)) : nothing}</p>
  </div>`;
}

function worst(survey: Survey): unknown {
  const { playground } = survey;
  const map = worstOf(survey.spreads);
  if (!map) return nothing;
  const reason = `${playground.say(words.flaws[map.flaw])}: ${format(map.value)}`;
  return html`<button type="button" class="button card" @click=${() => survey.open(map.seed)}>
    ${icon(icons.warning)}<span>${playground.say(words.worst)}
    <small>${reason} (${playground.say(words.seed(map.seed))})</small></span></button>`;
}
