/** What the editing tools share: a still view, one attribute to write, and undo. */

import { html, nothing } from "lit/html.js";
import type { Bounds, View } from "../../engine/run.js";
import { words } from "../../locales/player.js";
import type { Language } from "../../locales/text.js";
import type { EditDetail } from "../api.js";
import { fit } from "../camera.js";
import { iconButton, icons, textButton } from "../icons.js";
import { keyOf } from "../keys.js";
import type { Player } from "../player.js";
import type { Tool } from "../tool.js";

export abstract class Editor implements Tool {
  protected readonly player: Player;
  readonly #attribute: string;
  /** The attribute's earlier values. */
  #history: (string | null)[] = [];
  #written: string | null;
  /** Whether the next write joins the last in one step of undo, as the moves of a drag do. */
  #joins = false;
  /** Whether the next run comes of an edit. */
  #awaitsRun = false;
  #bounds?: Bounds;

  constructor(player: Player, attribute: string, step = player.playback.last) {
    this.player = player;
    this.#attribute = attribute;
    this.#written = player.host.getAttribute(attribute);
    player.visit(step, false);
  }

  view({ width, height }: View): View {
    this.#bounds ??= this.bounds();
    return fit(this.#bounds, width, height);
  }

  bar(language: Language): unknown {
    return html`${this.buttons(language)}
      ${iconButton(icons.undo, words.undo[language], () => this.#undo(), {
        key: "Ctrl Z",
        disabled: this.#history.length === 0,
      })}
      ${textButton(words.done[language], () => this.player.use(undefined), "primary")}`;
  }

  key(event: KeyboardEvent): boolean {
    if (!event.ctrlKey && !event.metaKey) return this.plainKey(event);
    if (keyOf(event) !== "z" || event.shiftKey) return false;
    this.#undo();
    return true;
  }

  runChanged(): void {
    const value = this.player.host.getAttribute(this.#attribute);
    const replaced = value !== this.#written;
    // A map that the page asked for may lie anywhere, and undo must not take its input away.
    if (replaced || !this.#awaitsRun) this.#bounds = undefined;
    if (replaced) this.#history = [];
    this.#written = value;
    this.#awaitsRun = false;
  }

  /** What the view holds until the tool is put away, or calls `refit`. */
  protected bounds(): Bounds {
    return this.player.bounds;
  }

  protected buttons(_language: Language): unknown {
    return nothing;
  }

  protected abstract plainKey(event: KeyboardEvent): boolean;

  /** Until `finish`, writes make one step of undo. */
  protected write(value: string): void {
    if (value === this.#written) return;
    if (!this.#joins) this.#history.push(this.#written);
    this.#joins = true;
    this.#set(value);
  }

  /** Fits the view to the map anew. */
  protected refit(): void {
    this.#bounds = undefined;
    this.player.refresh();
  }

  protected finish(): void {
    this.#joins = false;
  }

  #undo(): void {
    const value = this.#history.pop();
    this.finish();
    if (value !== undefined) this.#set(value);
  }

  #set(value: string | null): void {
    const attribute = this.#attribute;
    this.#written = value;
    this.#awaitsRun = true;
    if (value === null) this.player.host.removeAttribute(attribute);
    else this.player.host.setAttribute(attribute, value);
    this.player.refresh();
    this.player.emit("edit", { attribute, value } satisfies EditDetail);
  }
}
