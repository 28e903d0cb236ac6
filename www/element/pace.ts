/** How long steps take. Long phases go faster, so a run of any size is watchable at speed 1. */

import type { Phase, Run } from "../engine/run.js";

/** A phase with its last step. */
export interface Span extends Phase {
  end: number;
}

/** A phase's opening step stays longer, since its caption gives the idea. */
const OPENING_SECONDS = 1.8;

export function spansOf(run: Run): Span[] {
  return run.phases().map((phase, index, phases) => ({
    ...phase,
    end: (phases[index + 1]?.start ?? run.stepCount) - 1,
  }));
}

export function spanAt(spans: Span[], step: number): Span | undefined {
  return spans.findLast((span) => span.start <= step);
}

function stepSeconds({ start, end }: Span): number {
  return Math.min(0.6, 1.4 / Math.sqrt(end - start + 1));
}

/** How long a step stays at speed 1. */
export function secondsAt(spans: Span[], step: number): number {
  const span = spanAt(spans, step);
  return span && step > span.start ? stepSeconds(span) : OPENING_SECONDS;
}

/** How long a whole phase takes at speed 1. */
export function secondsOf(span: Span): number {
  return OPENING_SECONDS + (span.end - span.start) * stepSeconds(span);
}

/** Powers of two, from over a second for each step to under four seconds for the whole run. */
export function speedsFor(spans: Span[]): number[] {
  const slowest = Math.min(0.25, ...spans.map(stepSeconds));
  const total = spans.reduce((sum, span) => sum + secondsOf(span), 0);
  const speeds = [];
  for (
    let speed = 2 ** Math.floor(Math.log2(slowest));
    speed < Math.max(8, total / 2);
    speed *= 2
  ) {
    speeds.push(speed);
  }
  return speeds;
}
