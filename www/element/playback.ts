/** Where in a run the player is, and how that moves with time. It knows nothing of the page. */

import { clamp } from "./numbers.js";
import { type Span, secondsAt, spanAt } from "./pace.js";

export type PlaybackEvent = "step" | "play" | "pause" | "end";

const LONGEST_TWEEN = 0.6;
const MANUAL_TWEEN = 0.35;
/** A shorter tween would only flicker. */
const SHORTEST_TWEEN = 0.04;
const REST_BEFORE_LOOP = 1.2;

export class Playback {
  spans: Span[] = [];
  first = 0;
  last = 0;
  step = 0;
  playing = false;
  speed = 1;
  loop = false;
  /** Whether steps are eased; false under reduced motion. */
  tweens = true;
  /** Whether it has left the step that its attributes gave it. */
  moved = false;
  /** A step that playing lands on however fast it goes. */
  stopAt?: number;

  /** Seconds at speed 1 until the next step. */
  #wait = 0;
  #progress = 1;
  #tweenSeconds = MANUAL_TWEEN;
  #rewinding = false;
  readonly #notify: (event: PlaybackEvent) => void;

  constructor(notify: (event: PlaybackEvent) => void) {
    this.#notify = notify;
  }

  /** What to paint. A step back is the later step's motion, reversed. */
  get frame(): [step: number, progress: number] {
    return this.#rewinding && this.#progress < 1
      ? [this.step + 1, 1 - this.#progress]
      : [this.step, this.#progress];
  }

  get moving(): boolean {
    return this.playing || this.#progress < 1;
  }

  get span(): Span | undefined {
    return spanAt(this.spans, this.step);
  }

  /** The step of another run that matches this one: as far into the same phase, or at its end. */
  placeIn(spans: Span[]): number {
    const here = this.span;
    const there = spans.find((span) => span.key === here?.key);
    if (!here || !there || this.step === this.last) return Infinity;
    if (this.step === here.end) return there.end;
    return Math.min(there.end, there.start + this.step - here.start);
  }

  /** Moves without a word, for a caller who is still setting up a run. */
  place(step: number): void {
    this.step = clamp(step, this.first, this.last);
    this.#progress = 1;
    this.#rewinding = false;
    this.#wait = this.#stay(this.step);
  }

  go(step: number, eased = false): void {
    const before = this.step;
    this.place(step);
    this.moved = true;
    if (this.step === before) return;
    if (eased && this.step >= before - 1) {
      this.replay();
      this.#rewinding = this.step < before;
    }
    this.#notify("step");
  }

  /** Runs the current step's motion from its start. */
  replay(): void {
    if (this.tweens) this.#progress = 0;
    this.#tweenSeconds = MANUAL_TWEEN;
  }

  play(): void {
    if (this.playing || this.first === this.last) return;
    if (this.step === this.last) this.go(this.first);
    // The reader has seen this step already.
    this.#wait = Math.min(this.#wait, 0.3 * this.speed);
    this.playing = true;
    this.#notify("play");
  }

  pause(): void {
    if (!this.playing) return;
    this.playing = false;
    this.#progress = 1;
    this.#notify("pause");
  }

  advance(seconds: number): void {
    this.#progress = Math.min(1, this.#progress + seconds / this.#tweenSeconds);
    if (!this.playing) return;
    this.#wait -= seconds * this.speed;
    if (this.#wait > 0) return;
    if (this.step < this.last) this.#stepOn();
    else if (this.loop) this.go(this.first);
    else {
      this.pause();
      this.#notify("end");
    }
  }

  #stepOn(): void {
    const stop = Math.min(this.last, this.stopAt ?? Infinity);
    let stay: number;
    do {
      stay = this.#stay(++this.step);
      this.#wait += stay;
    } while (this.#wait <= 0 && this.step < stop);
    if (this.step === stop) this.#wait = stay;

    this.#tweenSeconds = Math.min(LONGEST_TWEEN, (0.9 * stay) / this.speed);
    const eased = this.tweens && this.#tweenSeconds > SHORTEST_TWEEN;
    const late = (stay - this.#wait) / this.speed;
    this.#progress = eased ? Math.min(1, late / this.#tweenSeconds) : 1;
    this.#rewinding = false;
    this.moved = true;
    this.#notify("step");
  }

  #stay(step: number): number {
    if (step < this.last) return secondsAt(this.spans, step);
    return this.loop ? REST_BEFORE_LOOP * Math.max(1, this.speed) : LONGEST_TWEEN;
  }
}
