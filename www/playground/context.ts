/** What the page offers its features, and what a feature may add to the page. */

import type { DungeonScopeElement } from "../element/api.js";
import type { Options } from "../engine/options.js";
import type { Scene } from "../link/scene.js";
import type { Language, Text } from "../locales/text.js";

export type { Scene };

/** Some options to change. `undefined` gives one its default back. */
export type OptionChanges = Partial<Options>;

export interface OverlayContent {
  title: Text;
  /** A Lit template. It is called again at each `update()`, and when the scene or language changes. */
  render(): unknown;
  /** A row of buttons that stays in view under the content. */
  footer?(): unknown;
  /** More classes. `wide` makes room for two columns. */
  classes?: string;
  /** Called once, however it came to be closed. */
  closed?(): void;
}

export interface Overlay {
  close(): void;
}

export interface Playground {
  readonly scope: DungeonScopeElement;
  /** What is on show: every option, the seed among them, and the step as a number. */
  readonly scene: Scene;
  readonly language: Language;
  /** The link's `lesson` field. */
  lesson: string | undefined;

  /**
   * Shows a scene, as a new entry in the history. A scene with no seed gets a fresh one. Bad
   * options reject, and change nothing.
   */
  show(scene: Scene): Promise<void>;
  /** Changes options as their controls do: the phase stays, and a fault shows by its option. */
  setOptions(changes: OptionChanges): void;
  /** The control of one of the current generator's options, to repeat in a sheet. */
  optionControl(name: string): unknown;

  /** The words in the page's language. */
  say(words: Text): string;
  /** A short message. An error stays until it is dismissed or another scene is shown. */
  notify(words: Text, kind?: "info" | "error"): void;
  /** A modal dialog, in place of any that is open. */
  openDialog(content: OverlayContent): Overlay;
  /** A sheet beside the picture, or under it on a phone, in place of any that is open. */
  openSheet(content: OverlayContent): Overlay;
  /** Renders the page again, with its dialog and sheet. Calls in one task count as one. */
  update(): void;
  /** Calls the listener after each new map and each change of language, until the signal. */
  onChange(listener: () => void, signal?: AbortSignal): void;
}

export interface MenuEntry {
  label: Text;
  /** A few words on what it is for. */
  hint: Text;
  /** A rejection is shown as a message. */
  choose(): void | Promise<void>;
}

/** Templates are asked for at each render, and may be `nothing`. */
export interface Feature {
  /** A button in the header, or in the bottom bar of a phone. */
  headerButton?(): unknown;
  /** A button under the facts. */
  factsButton?(): unknown;
  /** A button in the control of `points`. */
  pointsButton?(): unknown;
  exportEntries?(): MenuEntry[];
  /** Opened from the Share dialog, with the range chosen there. */
  openPictures?(range: { from: number; to: number }): void;
  /** Offered a dropped or pasted file; false passes it on. A rejection is shown as a message. */
  openFile?(file: File): Promise<boolean>;
  /** Called after the address bar has given a scene: on load, back and forward. */
  linkOpened?(): void;
}

/** Called once, after the engine has loaded and before the first scene is shown. */
export type MakeFeature = (playground: Playground) => Feature;
