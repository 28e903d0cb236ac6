/** Which moments an animation shows, and for how long. It keeps the rhythm of the player. */

import { type Span, secondsAt } from "../../element/pace.js";

export interface Frame {
  step: number;
  progress: number;
  milliseconds: number;
}

interface Clip {
  from: number;
  to: number;
  seconds: number;
}

/** Browsers slow a GIF's delays under 20 ms down to 100. Steps shorter than a tick are merged. */
const GIF_TICK = 40;
/** An SVG has a browser restyle all of its parts, so it changes less often. */
const SVG_TICK = 100;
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
export function framesOf(spans: Span[], { from, to, seconds }: Clip, isGif: boolean): Frame[] {
  const tick = isGif ? GIF_TICK : SVG_TICK;
  const total = seconds * 1000;
  const rest = Math.min(LONGEST_REST, total / 4);
  const pace = (total - rest) / secondsBetween(spans, from, to);
  const stayOf = (step: number) => (step < to ? secondsAt(spans, step) * pace : rest);

  const frames: Frame[] = [];
  let [step, start] = [from, 0];
  for (let now = 0; now < total; now += tick) {
    while (step < to && start + stayOf(step) <= now) start += stayOf(step++);
    const tween = Math.min(LONGEST_TWEEN, 0.8 * stayOf(step));
    const eases = isGif && step > from && tween >= 2 * tick;
    const progress = eases ? Math.min(1, (now + tick - start) / tween) : 1;
    const last = frames.at(-1);
    if (last?.step === step && last.progress === progress) last.milliseconds += tick;
    else frames.push({ step, progress, milliseconds: tick });
  }
  return frames;
}
