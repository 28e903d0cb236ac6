/** The playground's state, and everything that can be done to it. The views only read it. */

import { languageOf } from "../element/surroundings.js";
import { freshSeed } from "../engine/options.js";
import { damage, type Link, linkLanguage, readLink, writeLink } from "../link/link.js";
import type { Scene } from "../link/scene.js";
import { errorText, isAbort } from "../locales/errors.js";
import type { Language, Text } from "../locales/text.js";
import type { Algorithm } from "../maps/index.js";
import { Address } from "./address.js";
import type { Feature, OptionChanges, Overlay, OverlayContent, Playground } from "./context.js";
import { Messages } from "./messages.js";
import { OverlaySlot } from "./overlays.js";
import { recall, remember } from "./preferences.js";
import { Stage } from "./stage.js";
import { optionControl } from "./views/controls.js";
import { words } from "./words.js";

export const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

/** Each write of the address is a line in the browser's history list, so playing makes few. */
const PLAYING_SAVE_MILLISECONDS = 3000;
const FIRST_VIEW: Scene = { algorithm: "dungeon", options: {}, autoplay: true };

export class Page implements Playground {
  readonly stage = new Stage();
  readonly scope = this.stage.scope;
  readonly dialog = new OverlaySlot("dialog", () => this.update());
  readonly sheet = new OverlaySlot("sheet", () => this.update());
  readonly messages = new Messages(() => this.update());
  features: Feature[] = [];
  theme: Theme = "auto";
  facts: [name: string, value: number][] = [];
  /** Whether the options are folded out, on a screen wide enough to have them at the side. */
  sidebar = matchMedia("(min-width: 1130px)").matches;

  readonly #render: (page: Page) => void;
  readonly #address = new Address(() => this.#describe());
  readonly #changes = new EventTarget();
  /** The options that each generator was left with. */
  readonly #left = new Map<Algorithm, Scene["options"]>();
  #lesson?: string;
  #rendering = false;
  /** Scenes on their way, whose step is not yet the one to write down. */
  #opening = 0;
  #tooLarge = false;

  constructor(render: (page: Page) => void) {
    this.#render = render;
    document.documentElement.lang = recall("language") ?? "";
    this.#useLanguage(this.language);
    this.#useTheme(recall("theme"));

    const { scope } = this;
    const save = () => this.#address.save();
    scope.addEventListener("run", () => this.#runChanged());
    scope.addEventListener("edit", () => this.#address.beginEntry("edit"));
    scope.addEventListener("tool", () => this.update());
    scope.addEventListener("step", () => scope.playing || save());
    scope.addEventListener("pause", () => queueMicrotask(save));
    setInterval(() => scope.playing && save(), PLAYING_SAVE_MILLISECONDS);
    new MutationObserver(save).observe(scope, { attributeFilter: ["speed", "predict"] });
    // The reader may be on the way to copy the address.
    addEventListener("blur", () => scope.playing && save());
    addEventListener("popstate", () => this.openAddress());
  }

  get scene(): Scene {
    return this.stage.scene;
  }

  get language(): Language {
    return languageOf(document.documentElement);
  }

  get lesson(): string | undefined {
    return this.#lesson;
  }

  set lesson(lesson: string | undefined) {
    this.#lesson = lesson;
    queueMicrotask(() => this.#address.save());
  }

  say(text: Text): string {
    return text[this.language];
  }

  notify(text: Text, kind: "info" | "error" = "info"): void {
    this.messages.show(text, kind);
  }

  /** Runs an action of the reader's, and says so if it fails. */
  async attempt(action: () => unknown): Promise<void> {
    try {
      await action();
    } catch (error) {
      if (!isAbort(error)) this.notify(errorText(error, this.scene.algorithm), "error");
    }
  }

  openDialog(content: OverlayContent): Overlay {
    return this.dialog.open(content);
  }

  openSheet(content: OverlayContent): Overlay {
    return this.sheet.open(content);
  }

  optionControl(name: string): unknown {
    return optionControl(this, this.stage, name, "sheet");
  }

  onChange(listener: () => void, signal?: AbortSignal): void {
    this.#changes.addEventListener("change", listener, { signal });
  }

  update(): void {
    if (this.#rendering) return;
    this.#rendering = true;
    queueMicrotask(() => {
      this.#rendering = false;
      this.#render(this);
    });
  }

  show(scene: Scene): Promise<void> {
    this.#address.beginEntry();
    return this.#open(scene);
  }

  setOptions(changes: OptionChanges): void {
    this.#change(changes, Object.keys(changes).join());
  }

  rollSeed(): void {
    this.#change({ seed: freshSeed() });
  }

  /** Every option but the seed becomes the preset's, or its default. */
  usePreset(options: OptionChanges): void {
    const { seed, ...others } = this.stage.draft.options;
    const cleared = Object.fromEntries(Object.keys(others).map((name) => [name, undefined]));
    this.#change({ ...cleared, ...options });
  }

  chooseGenerator(algorithm: Algorithm): void {
    const { options, algorithm: current, predict } = this.scene;
    if (algorithm === current && !this.stage.busy) return;
    const kept = this.#left.get(algorithm) ?? { seed: options.seed ?? freshSeed() };
    this.attempt(() => this.show({ algorithm, options: kept, predict, autoplay: true }));
  }

  setLanguage(language: Language): void {
    remember("language", language);
    this.#useLanguage(language);
    this.#address.save();
  }

  setTheme(theme: Theme): void {
    remember("theme", theme);
    this.#useTheme(theme);
  }

  showSidebar(shown: boolean): void {
    this.sidebar = shown;
    this.update();
  }

  /** A bad link leaves the picture as it was, and stays in the address bar to be mended. */
  async openAddress(): Promise<void> {
    this.#address.forget();
    const before = this.scope.run ? this.scene : FIRST_VIEW;
    this.#opening++;
    try {
      await this.#openLink(location.hash ? readLink(location.hash) : { scene: FIRST_VIEW });
    } catch (error) {
      this.#useLanguage(linkLanguage(location.hash) ?? this.language);
      await this.attempt(() => this.#open({ ...before, autoplay: false }));
      this.notify(errorText(error), "error");
      this.#address.beginEntry();
      return;
    } finally {
      this.#opening--;
    }
    this.#address.save();
  }

  async #openLink({ scene, lang, theme, lesson }: Link): Promise<void> {
    if (lang) this.#useLanguage(lang);
    if (theme) this.#useTheme(theme);
    await this.#open(scene).catch((error) => {
      if (!isAbort(error)) throw damage(error, scene.algorithm);
    });
    this.#lesson = lesson;
    for (const feature of this.features) feature.linkOpened?.();
  }

  async #open(scene: Scene): Promise<void> {
    const shown = this.stage.show(scene);
    this.messages.clearError();
    this.update();
    this.#opening++;
    await shown.finally(() => this.#opening--);
    this.update();
    this.#address.save();
  }

  #change(changes: OptionChanges, subject?: string): void {
    this.#address.beginEntry(subject);
    if (this.stage.setOptions(changes)) this.messages.clearError();
    this.update();
  }

  #runChanged(): void {
    const { algorithm, options } = this.scene;
    this.#left.set(algorithm, options);
    this.facts = this.scope.run?.facts() ?? [];
    this.#address.save();
    this.#announce();
  }

  #announce(): void {
    this.#changes.dispatchEvent(new Event("change"));
    this.update();
  }

  #useLanguage(language: Language): void {
    document.documentElement.lang = language;
    this.#announce();
  }

  #useTheme(name: string | undefined): void {
    this.theme = THEMES.find((theme) => theme === name) ?? "auto";
    this.scope.setAttribute("theme", this.theme);
    document.documentElement.dataset.theme = this.theme;
    this.update();
  }

  #describe(): string | undefined {
    if (this.#opening > 0 || this.stage.busy) return undefined;
    const scene = { ...this.scene, autoplay: this.scope.playing };
    const told = this.#tooLarge;
    this.#tooLarge = false;
    try {
      return writeLink({ scene, lang: this.language, lesson: this.#lesson });
    } catch {
      this.#tooLarge = true;
      // After whatever is said of the import that brought so many points.
      if (!told) setTimeout(() => this.notify(words.tooLargeForAddress, "error"));
      return "";
    }
  }
}
