/** Pointers on the picture. Plain wheels and one-finger swipes are left to the page, unless `wheel-zoom`. */

import type { Pair } from "../maps/common.js";
import { toMap } from "./camera.js";
import type { Player } from "./player.js";
import type { PointerInput } from "./tool.js";

/** In CSS pixels. */
const TAP_SLACK = 5;
const MOUSE_REACH = 8;
const FINGER_REACH = 18;
const PIXELS_PER_LINE = 16;

function distance([ax, ay]: Pair, [bx, by]: Pair): number {
  return Math.hypot(ax - bx, ay - by);
}

export class Gestures {
  readonly #player: Player;
  readonly #send: (input: PointerInput) => boolean;
  readonly #pointers = new Map<number, Pair>();
  /** A press is a `tap` until it moves, unless a tool has `claimed` it. */
  #press: "tap" | "claimed" | "moving" = "tap";

  constructor(player: Player, send: (input: PointerInput) => boolean) {
    this.#player = player;
    this.#send = send;
    const { canvas } = player.surface;
    const active = { passive: false };
    canvas.addEventListener("pointerdown", (event) => this.#down(event));
    canvas.addEventListener("pointermove", (event) => this.#move(event));
    canvas.addEventListener("pointerup", (event) => this.#up(event));
    canvas.addEventListener("pointercancel", (event) => this.#up(event));
    canvas.addEventListener("wheel", (event) => this.#wheel(event), active);
    canvas.addEventListener("touchmove", (event) => this.#touchMove(event), active);
  }

  get #ownsScrolling(): boolean {
    return this.#player.host.hasAttribute("wheel-zoom");
  }

  /** In the canvas's own pixels, even inside a slide that CSS has scaled. */
  #locate(event: MouseEvent): Pair {
    const { canvas, width, height } = this.#player.surface;
    const box = canvas.getBoundingClientRect();
    return [
      ((event.clientX - box.left) * width) / box.width,
      ((event.clientY - box.top) * height) / box.height,
    ];
  }

  #tell(kind: PointerInput["kind"], event: PointerEvent): boolean {
    const { view, run } = this.#player;
    const [x, y] = toMap(view, this.#locate(event));
    const reach = (event.pointerType === "touch" ? FINGER_REACH : MOUSE_REACH) / view.scale;
    return run !== undefined && this.#send({ kind, x, y, reach });
  }

  #down(event: PointerEvent): void {
    if (event.button !== 0 || this.#press === "claimed") return;
    this.#player.surface.canvas.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, this.#locate(event));
    if (this.#pointers.size > 1) this.#press = "moving";
    else if (this.#tell("down", event)) this.#press = "claimed";
  }

  #move(event: PointerEvent): void {
    const from = this.#pointers.get(event.pointerId);
    const to = this.#locate(event);
    if (!from) {
      this.#player.surface.canvas.style.cursor = this.#tell("hover", event) ? "pointer" : "";
    } else if (this.#press === "claimed") {
      this.#tell("drag", event);
    } else if (this.#press === "moving" || distance(from, to) > TAP_SLACK) {
      this.#press = "moving";
      this.#pointers.set(event.pointerId, to);
      const other = [...this.#pointers.values()].find((pointer) => pointer !== to);
      // With the other finger held still, this one sets the zoom and moves their middle.
      const share = other ? 0.5 : 1;
      if (!other && event.pointerType === "touch" && !this.#ownsScrolling) return;
      this.#player.moveCamera((camera) =>
        camera.pan((to[0] - from[0]) * share, (to[1] - from[1]) * share),
      );
      if (!other) return;
      const middle: Pair = [(to[0] + other[0]) / 2, (to[1] + other[1]) / 2];
      this.#zoom(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), middle);
    }
  }

  #up(event: PointerEvent): void {
    if (!this.#pointers.delete(event.pointerId) || this.#pointers.size > 0) return;
    const press = this.#press;
    this.#press = "tap";
    if (press === "claimed") this.#tell("up", event);
    else if (press === "tap" && event.type === "pointerup") this.#tell("tap", event);
  }

  /** Keeps a pinch, or a drag of a tool's, from turning into a scroll. */
  #touchMove(event: TouchEvent): void {
    if (event.cancelable && (this.#pointers.size > 1 || this.#press === "claimed"))
      event.preventDefault();
  }

  /** A pinch on a trackpad arrives as a wheel with Ctrl, in small steps. */
  #wheel(event: WheelEvent): void {
    const pinch = event.ctrlKey || event.metaKey;
    if (!pinch && !this.#ownsScrolling) return;
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode ? PIXELS_PER_LINE : 1);
    const amount = Math.min(0.25, Math.abs(pixels) * (pinch ? 0.01 : 0.002));
    this.#zoom(Math.exp(-Math.sign(pixels) * amount), this.#locate(event));
  }

  #zoom(factor: number, [x, y]: Pair): void {
    const { width, height } = this.#player.surface;
    this.#player.moveCamera((camera) => camera.zoom(factor, x - width / 2, y - height / 2));
  }
}
