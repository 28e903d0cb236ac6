/** Which moments an animation shows, and for how long. It keeps the rhythm of the player. */

import { type Span, secondsAt } from "../../element/pace.js";
import type { Settings } from "./settings.js";

export interface Frame {
  step: number;
  progress: number;
  milliseconds: number;
}

/** In milliseconds. Browsers slow a GIF's delays under 20 down to 100. */
const TICK = 40;
/** Steps that come faster are merged: they would only flicker, and swell the file. */
const SHORTEST_STAY = 80;
const SHORTEST_CAPTIONED_STAY = 240;
const LONGEST_TWEEN = 400;
const LONGEST_REST = 2500;
const LONGEST_SUGGESTED_SECONDS = 20;

/** How long the player takes from one step to another, at speed 1. */
function secondsBetween(spans: Span[], from: number, to: number): number {
  let seconds = 0;
  for (let step = from; step < to; step++) seconds += secondsAt(spans, step);
  return seconds;
}

export function suggestedSeconds(spans: Span[], from: number, to: number): number {
  const seconds = secondsBetween(spans, from, to) + LONGEST_REST / 1000;
  return Math.min(Math.ceil(seconds), LONGEST_SUGGESTED_SECONDS);
}

/** The frames take `seconds` in all, and rest on the last step. Only a GIF eases within a step. */
export function framesOf(spans: Span[], settings: Settings): Frame[] {
  const { format, from, to, seconds, captions } = settings;
  const shortestStay = captions === "step" ? SHORTEST_CAPTIONED_STAY : SHORTEST_STAY;
  const total = seconds * 1000;
  const rest = Math.min(LONGEST_REST, total / 3);
  const pace = (total - rest) / secondsBetween(spans, from, to);
  const stayOf = (step: number) => (step < to ? secondsAt(spans, step) * pace : rest);

  const frames: Frame[] = [];
  // When the step on show was due, and when it came.
  let [step, due, came] = [from, 0, 0];
  for (let now = 0; now < total; now += TICK) {
    if (now - came >= shortestStay) {
      for (; step < to && due + stayOf(step) <= now; came = now) due += stayOf(step++);
    }
    const tween = Math.min(LONGEST_TWEEN, 0.7 * stayOf(step));
    const eases = format === "gif" && step > from && tween >= 3 * TICK;
    const progress = eases ? Math.min(1, (now + TICK - due) / tween) : 1;
    const last = frames.at(-1);
    if (last?.step === step && last.progress === progress) last.milliseconds += TICK;
    else frames.push({ step, progress, milliseconds: TICK });
  }
  return frames;
}
