/** The canvas: sharp at any pixel ratio, and drawn only when asked and on screen. */

import { onNextFrame } from "./clock.js";

/** After a stall, playing goes on from where it was and does not leap. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Sizes and clears a canvas, and returns its context scaled to CSS pixels. */
export function clearedContext(canvas: HTMLCanvasElement, width: number, height: number) {
  const across = Math.round(width * devicePixelRatio);
  const down = Math.round(height * devicePixelRatio);
  if (canvas.width !== across) canvas.width = across;
  if (canvas.height !== down) canvas.height = down;
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.setTransform(across / width, 0, 0, down / height, 0, 0);
  context.clearRect(0, 0, width, height);
  return context;
}

interface Subject {
  update(): void;
  advance(seconds: number): void;
  paint(context: CanvasRenderingContext2D): void;
  readonly moving: boolean;
}

export class Surface {
  readonly canvas = document.createElement("canvas");
  width = 0;
  height = 0;

  #onScreen = false;
  /** When the last frame was drawn, if this one follows straight on. */
  #lastFrame?: number;
  readonly #subject: Subject;

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  /** Follows the canvas's size, and whether `host` is in view, until the signal. */
  watch(host: Element, signal: AbortSignal): void {
    const sizes = new ResizeObserver(([entry]) => {
      this.width = entry?.contentRect.width ?? 0;
      this.height = entry?.contentRect.height ?? 0;
      // At once, or the old picture would show stretched for a frame.
      if (this.#onScreen) this.#paint();
      this.#subject.update();
    });
    const sight = new IntersectionObserver((entries) => {
      this.#onScreen = entries.at(-1)?.isIntersecting ?? false;
      this.redraw();
    });
    sizes.observe(this.canvas);
    sight.observe(host);
    addEventListener("beforeprint", () => this.#paint(), { signal });
    this.#watchPixelRatio(signal);
    signal.addEventListener("abort", () => {
      sizes.disconnect();
      sight.disconnect();
      this.#onScreen = false;
      this.canvas.width = 0;
    });
  }

  redraw(): void {
    if (this.#onScreen) onNextFrame(this.#frame);
  }

  #watchPixelRatio(signal: AbortSignal): void {
    const changed = () => {
      this.redraw();
      this.#watchPixelRatio(signal);
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener("change", changed, { signal, once: true });
  }

  readonly #frame = (now: number): void => {
    const seconds = (now - (this.#lastFrame ?? now)) / 1000;
    this.#lastFrame = undefined;
    if (!this.#onScreen) return;
    this.#subject.advance(Math.min(seconds, LONGEST_FRAME_SECONDS));
    this.#paint();
    if (!this.#subject.moving) return;
    this.#lastFrame = now;
    this.redraw();
  };

  #paint(): void {
    if (this.width > 0 && this.height > 0) {
      this.#subject.paint(clearedContext(this.canvas, this.width, this.height));
    }
  }
}
