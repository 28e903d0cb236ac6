/** `<dungeon-scope>`: its public face, its life in a page, and where its input goes. */

import { render } from "lit/html.js";
import type { Palette, Run, View } from "../engine/run.js";
import type { Language } from "../locales/text.js";
import type { AnyMap } from "../maps/index.js";
import type { DungeonScopeElement, Runner } from "./api.js";
import { readSpeed } from "./attributes.js";
import { Frame } from "./frame.js";
import { Gestures } from "./gestures.js";
import { belongsToControl, cameraShortcuts, keyOf, playbackShortcuts } from "./keys.js";
import { Loader } from "./loader.js";
import { Player } from "./player.js";
import css from "./styles/player.css?text";
import type { PointerInput, Tool } from "./tool.js";
import { Toolbox } from "./tools/toolbox.js";
import { askWhy } from "./tools/why.js";

/** Attributes that change the look at most, and so need no load. */
const COSMETIC = /^(class|style|id|lang|aria-.*|data-.*)$/;

/** Unlike a `<style>`, an adopted sheet needs nothing of a page's security policy. */
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);

/** Lit's own base class is left out: little of it applies here, and it would add 2 KB. */
export class DungeonScope extends HTMLElement implements DungeonScopeElement {
  readonly #root = this.attachShadow({ mode: "open" });
  readonly #player = new Player(this, () => this.#renderSoon());
  readonly #toolbox = new Toolbox(this.#player);
  readonly #frame = new Frame(this.#player, this.#toolbox);
  readonly #loader = new Loader(this.#player, (algorithm, isNew) => {
    this.#toolbox.sync(algorithm, isNew);
    if (isNew) this.#player.emit("run");
  });
  // The options' names are in the wasm, which comes too late for `observedAttributes`.
  readonly #attributes = new MutationObserver((records) => this.#attributesChanged(records));
  #connection?: AbortController;
  #isRenderDue = false;

  constructor() {
    super();
    this.#root.adoptedStyleSheets = [sheet];
    this.#attributes.observe(this, { attributes: true });
    // A key that stepped the map must not also turn the slide that the map is on.
    this.addEventListener("keydown", (event) => this.handleKey(event) && event.stopPropagation());
    new Gestures(this.#player, (input) => this.#usePointer(input));
  }

  get ready(): Promise<Run> {
    this.#catchUp();
    return this.#loader.load();
  }

  get step(): number {
    return this.#player.playback.step;
  }

  set step(value: number | string) {
    // React and Vue set a property where there is one, so a phase's name arrives here too.
    if (typeof value === "string") {
      this.setAttribute("step", value);
      this.#catchUp();
      return;
    }
    const step = Math.trunc(value);
    if (Number.isNaN(step)) throw new RangeError("step must be a number");
    this.#command("step", () => this.#player.playback.go(step));
  }

  get stepCount(): number {
    return this.run?.stepCount ?? 0;
  }

  get caption(): string {
    return this.#player.caption;
  }

  get result(): AnyMap | undefined {
    return this.#player.result;
  }

  get playing(): boolean {
    return this.#player.playback.playing;
  }

  get language(): Language {
    return this.#player.language;
  }

  get run(): Run | undefined {
    return this.#player.run;
  }

  get palette(): Palette {
    this.#catchUp();
    return this.#player.palette;
  }

  get view(): View {
    return this.#player.view;
  }

  get runner(): Runner | undefined {
    return this.#loader.runner;
  }

  set runner(runner: Runner | undefined) {
    this.#loader.runner = runner;
  }

  get tool(): Tool | undefined {
    return this.#player.tool;
  }

  set tool(tool: Tool | undefined) {
    this.#player.use(tool);
  }

  play(): void {
    this.#command("playing", () => {
      this.#player.tool = undefined;
      this.#player.playback.play();
    });
  }

  pause(): void {
    this.#command("playing", () => this.#player.playback.pause());
  }

  redraw(): void {
    this.#player.refresh();
  }

  handleKey(event: KeyboardEvent): boolean {
    const used =
      this.run !== undefined &&
      !event.defaultPrevented &&
      !belongsToControl(event) &&
      this.#useKey(event);
    if (used) event.preventDefault();
    return used;
  }

  connectedCallback(): void {
    this.#connection = new AbortController();
    this.#player.watch(this.#connection.signal);
    this.#attributesChanged(this.#attributes.takeRecords());
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    // An element that is only being moved is back before this runs, and keeps its run.
    queueMicrotask(() => this.isConnected || this.#loader.release());
  }

  #renderSoon(): void {
    if (this.#isRenderDue || !this.isConnected) return;
    this.#isRenderDue = true;
    queueMicrotask(() => this.#render());
  }

  #render(): void {
    this.#isRenderDue = false;
    const focused = this.#root.activeElement;
    render(this.#frame.render(this.#loader.status), this.#root);
    this.#frame.follow(this.#root);
    // When the focused control gives way, the keyboard goes on working from the picture.
    if (focused && (!focused.isConnected || focused.closest(".unseen"))) this.#player.focus();
  }

  #usePointer(input: PointerInput): boolean {
    const player = this.#player;
    if (player.tool) return player.tool.pointer?.(input) ?? false;
    if (player.panels.has("caption")) return askWhy(player, input);
    // With no caption to answer in, the picture behaves as a video does.
    if (input.kind === "tap") player.togglePlay();
    return input.kind === "hover";
  }

  #useKey(event: KeyboardEvent): boolean {
    const player = this.#player;
    if (event.altKey) return false;
    if (player.tool?.key?.(event)) return true;
    if (event.ctrlKey || event.metaKey) return false;
    const withTools = player.panels.has("tools") && !this.#toolbox.lent;
    const action = {
      ...cameraShortcuts(player),
      ...(withTools && this.#toolbox.shortcuts),
      ...(player.tool
        ? { Escape: () => player.use(undefined) }
        : playbackShortcuts(player, event.shiftKey)),
    }[keyOf(event)];
    action?.();
    return action !== undefined;
  }

  #command(subject: "step" | "playing", action: () => void): void {
    this.#catchUp();
    this.#loader.command(subject, action);
  }

  /** Takes in attributes that a script has set a moment ago. */
  #catchUp(): void {
    const records = this.#attributes.takeRecords();
    if (records.length > 0) this.#attributesChanged(records);
  }

  #attributesChanged(records: MutationRecord[]): void {
    const { playback } = this.#player;
    playback.speed = readSpeed(this.getAttribute("speed")) ?? 1;
    playback.loop = this.hasAttribute("loop");
    for (const { attributeName } of records) {
      const name = attributeName ?? "";
      if (!COSMETIC.test(name)) this.#loader.attributeChanged(name);
      if (/^(theme|class|style)$/.test(name)) this.#player.restyle();
    }
    this.#player.refresh();
    if (this.isConnected) this.#loader.load();
  }
}
