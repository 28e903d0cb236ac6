/** The state of one player, which its panels, tools and input share. */

import type { Bounds, Level, Palette, Run, View } from "../engine/run.js";
import { words } from "../locales/player.js";
import { phaseWording, say } from "../locales/stories/index.js";
import type { Language } from "../locales/text.js";
import type { AnyMap } from "../maps/index.js";
import { type Panel, readPanels } from "./attributes.js";
import { Camera, fit } from "./camera.js";
import type { Span } from "./pace.js";
import { Playback } from "./playback.js";
import { Surface } from "./surface.js";
import { languageOf, readPalette, reducesMotion, watchSurroundings } from "./surroundings.js";
import type { Tool } from "./tool.js";

const NO_BOUNDS: Bounds = [0, 0, 1, 1];

export interface ShownPhase extends Span {
  index: number;
  name: string;
}

export class Player {
  readonly host: HTMLElement;
  /** Brings the panels up to date, once for all that changes together. */
  readonly update: () => void;
  readonly camera = new Camera();
  readonly surface = new Surface(this);
  readonly probe = document.createElement("i");
  readonly playback = new Playback((event) => {
    if (event === "step") this.#forgetStep();
    this.refresh();
    this.emit(event, { step: this.playback.step });
  });

  run?: Run;
  /** The id of the row of live data that is marked in the picture. */
  markedRow?: number;
  /** The step that "Why is this here?" left, to go back to. */
  askedAt?: number;
  /** Whether the scrubber is being dragged. */
  scrubbing = false;

  #tool?: Tool;
  #result?: AnyMap;
  #palette?: Palette;

  constructor(host: HTMLElement, update: () => void) {
    this.host = host;
    this.update = update;
    this.probe.className = "probe";
  }

  get language(): Language {
    return languageOf(this.host);
  }

  get result(): AnyMap | undefined {
    this.#result ??= this.run?.result();
    return this.#result;
  }

  /** Empty until there is a run, since the default inks are the engine's. */
  get palette(): Palette {
    if (this.run) this.#palette ??= readPalette(this.host, this.probe);
    return this.#palette ?? {};
  }

  /** What the step shows, before any tool, zoom or pan. */
  get bounds(): Bounds {
    return this.run?.bounds(...this.playback.frame) ?? NO_BOUNDS;
  }

  get view(): View {
    const fitted = fit(this.bounds, this.surface.width, this.surface.height);
    return this.camera.apply(this.#tool?.view?.(fitted) ?? fitted);
  }

  /** The words of the current step. */
  get narration(): string {
    if (!this.run) return "";
    if (this.run.stepCount === 1) return words.noSteps[this.language];
    return say(this.run.step(this.playback.step).caption, this.language);
  }

  get caption(): string {
    return (this.run && this.#tool?.caption?.(this.language)) ?? this.narration;
  }

  /** Those asked for, and more: a tool needs its words and buttons, and a map with no steps says why. */
  get panels(): Set<Panel> {
    const panels = readPanels(this.host.getAttribute("panels"));
    if (this.#tool || panels.has("tools") || this.host.hasAttribute("predict"))
      panels.add("caption").add("controls");
    if (this.run?.stepCount === 1) panels.add("caption");
    return panels;
  }

  /** The phases that `from` and `to` leave, cut to fit. `index` is the phase's place in the run. */
  get phases(): ShownPhase[] {
    const { spans, first, last } = this.playback;
    const { language } = this;
    return spans
      .map(({ key, start, end }, index) => ({
        key,
        index,
        name: phaseWording(key).name[language],
        start: Math.max(start, first),
        end: Math.min(end, last),
      }))
      .filter(({ start, end }) => start <= end);
  }

  get moving(): boolean {
    return this.playback.moving;
  }

  get tool(): Tool | undefined {
    return this.#tool;
  }

  set tool(tool: Tool | undefined) {
    const before = this.#tool;
    if (tool === before) return;
    this.#tool = tool;
    if (tool) this.playback.pause();
    if (tool?.view || before?.view) this.camera.reset();
    this.askedAt = undefined;
    before?.detach?.();
    this.refresh();
    this.emit("tool");
  }

  /** Sets the tool for the reader, whose keys then go to the picture. */
  use(tool: Tool | undefined): void {
    this.tool = tool;
    if (tool) this.focus();
  }

  focus(): void {
    this.surface.canvas.focus({ preventScroll: true });
  }

  watch(signal: AbortSignal): void {
    this.surface.watch(this.host, signal);
    watchSurroundings(this.probe, () => this.restyle(), signal);
    this.restyle();
  }

  /** Takes a run over, and frees the one before. */
  setRun(run: Run | undefined): void {
    this.run?.free();
    this.run = run;
    this.#result = undefined;
    this.#forgetStep();
  }

  /** Stops playing and goes to a step, as the reader's own moves do. */
  visit(step: number, eased = true): void {
    this.playback.pause();
    this.playback.go(step, eased);
    this.refresh();
  }

  /** Visits a step that was picked from a panel. The tool that was out belongs to the step before. */
  jump(step: number): void {
    const tool = this.#tool;
    this.visit(step);
    if (this.#tool === tool) this.tool = undefined;
  }

  stepBy(level: Level, forward: boolean): void {
    const { step, stopAt = -1 } = this.playback;
    const target = this.run?.seek(step, level, forward) ?? step;
    this.visit(stopAt > step ? Math.min(target, stopAt) : target);
  }

  restart(): void {
    this.playback.go(this.playback.first);
  }

  /** The attribute holds the speed, so that a page can read it into a link. */
  setSpeed(speed: number): void {
    this.host.setAttribute("speed", String(speed));
  }

  togglePlay(): void {
    if (this.playback.playing) this.playback.pause();
    else this.playback.play();
  }

  moveCamera(move: (camera: Camera) => void): void {
    move(this.camera);
    this.refresh();
  }

  refresh(): void {
    this.update();
    this.surface.redraw();
  }

  restyle(): void {
    this.#palette = undefined;
    this.playback.tweens = !reducesMotion();
    this.refresh();
  }

  /** Events do not bubble: an `error` that did would reach `window.onerror`. */
  emit(name: string, detail?: unknown): void {
    this.host.dispatchEvent(new CustomEvent(name, { detail }));
  }

  advance(seconds: number): void {
    if (this.run) this.playback.advance(seconds);
  }

  paint(context: CanvasRenderingContext2D): void {
    const { run, view, palette, playback, markedRow } = this;
    if (!run) return;
    context.fillStyle = palette.paper ?? "";
    context.fillRect(0, 0, view.width, view.height);
    const paintFrame = () => {
      run.paint(context, ...playback.frame, view, palette);
      if (markedRow !== undefined) run.paintRow(context, playback.step, markedRow, view, palette);
    };
    context.save();
    if (this.#tool?.paint) this.#tool.paint(context, view, palette, paintFrame);
    else paintFrame();
    context.restore();
  }

  #forgetStep(): void {
    this.markedRow = undefined;
    this.askedAt = undefined;
  }
}
