/**
 * The scrubber: one segment for each phase, as wide as the phase takes to play, so that a phase of
 * three steps is still there beside one of thousands.
 */

import { html, type TemplateResult } from "lit/html.js";
import { words } from "../../locales/player.js";
import { clamp } from "../numbers.js";
import { secondsOf } from "../pace.js";
import type { Player, ShownPhase } from "../player.js";

/** So many pixels at the left of a segment mean its opening step. */
const SNAP = 3;

function stepUnder(event: PointerEvent, phases: ShownPhase[]): number | undefined {
  const segments = (event.currentTarget as Element).querySelectorAll(".segment");
  const boxes = [...segments].map((segment) => segment.getBoundingClientRect());
  const index = Math.max(
    0,
    boxes.findLastIndex((box) => box.left <= event.clientX),
  );
  const [box, phase] = [boxes[index], phases[index]];
  if (!box || !phase) return undefined;
  const share = (event.clientX - box.left - SNAP) / (box.width - 2 * SNAP);
  return phase.start + Math.round(clamp(share, 0, 1) * (phase.end - phase.start));
}

function segment(phase: ShownPhase, step: number, side: string): TemplateResult {
  const { start, end, name } = phase;
  const current = start <= step && step <= end;
  const share = step >= end ? 1 : Math.max(0, (step - start) / (end - start || 1));
  return html`<div class="segment ${side} ${current ? "current" : ""}" data-tip=${name}
    .style=${`flex-grow:${secondsOf(phase)};--share:${share * 100}%`}>
    <div class="track"></div><div class="name"><span>${name}</span></div>
  </div>`;
}

export function scrubber(player: Player): TemplateResult {
  const { playback, phases, language } = player;
  const { step, first, last } = playback;

  const drag = (event: PointerEvent) => {
    if (player.scrubbing) player.visit(stepUnder(event, phases) ?? step, false);
  };
  const press = (event: PointerEvent) => {
    if (event.button !== 0) return;
    const box = event.currentTarget as Element;
    box.setPointerCapture(event.pointerId);
    player.scrubbing = true;
    // A finger may be starting to scroll the page, so it seeks only once it drags or lifts.
    if (event.pointerType !== "touch") drag(event);
  };
  const release = (event: PointerEvent) => {
    if (event.type === "pointerup") drag(event);
    player.scrubbing = false;
  };
  const typed = (event: Event) =>
    player.visit((event.target as HTMLInputElement).valueAsNumber, false);
  const place = phases.find((phase) => step <= phase.end)?.name ?? "";

  // The native slider serves the keyboard and screen readers; its even scale would not suit a pointer.
  return html`<div class="scrubber" @pointerdown=${press} @pointermove=${drag} @pointerup=${release}
    @pointercancel=${release}>
    <input class="seek" type="range" min=${first} max=${last} .value=${String(step)}
      aria-label=${words.step[language]} aria-valuetext="${step} / ${last}, ${place}" @input=${typed}>
    <div class="segments" aria-hidden="true">${phases.map((phase, index) =>
      segment(phase, step, index < phases.length / 2 ? "tip-start" : "tip-end"),
    )}</div>
  </div>`;
}
