/** The element as its users see it. docs/element.md describes each member. */

import type { Options } from "../engine/options.js";
import type { Palette, Run, View } from "../engine/run.js";
import type { Language, Text } from "../locales/text.js";
import type { Algorithm, AnyMap } from "../maps/index.js";
import type { Tool } from "./tool.js";

/** Makes a slow run somewhere else than on the page's thread. The element frees it. */
export type Runner = (algorithm: Algorithm, options: Options, signal: AbortSignal) => Promise<Run>;

/** The `detail` of an `error` event. */
export interface ErrorDetail {
  error: unknown;
  text: Text;
}

/** The `detail` of an `edit` event. `value` is null when undo has removed the attribute. */
export interface EditDetail {
  attribute: string;
  value: string | null;
}

export interface DungeonScopeElement extends HTMLElement {
  /** For the run that the attributes describe now. Rejects on bad input. */
  readonly ready: Promise<Run>;
  get step(): number;
  /** Text is taken as the attribute, and so may name a phase. */
  set step(step: number | string);
  readonly stepCount: number;
  readonly caption: string;
  readonly result: AnyMap | undefined;
  readonly playing: boolean;
  readonly language: Language;
  /** Valid until the next `run` event, or until the element is removed. */
  readonly run: Run | undefined;
  readonly palette: Palette;
  readonly view: View;
  runner: Runner | undefined;
  tool: Tool | undefined;
  play(): void;
  pause(): void;
  redraw(): void;
  /** Takes a key that was pressed elsewhere on the page. True if it used it. */
  handleKey(event: KeyboardEvent): boolean;
}
