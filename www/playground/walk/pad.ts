/** The direction pad. A thumb can hold it, and slide from one direction to the next. */

import { html, nothing, type TemplateResult } from "lit/html.js";
import { icon, icons } from "../../element/icons.js";
import type { Language } from "../../locales/text.js";
import type { Side } from "./engine.js";
import type { Game } from "./game.js";
import { sides, words } from "./words.js";

/** The same query as in walk.css. */
export const padShown = matchMedia("(pointer: coarse), (max-width: 799px)");

const ARROWS: [Side, string][] = [
  ["up", "m7 14.5 5-5 5 5"],
  ["left", icons.detailBack],
  ["right", icons.detailForward],
  ["down", "m7 9.5 5 5 5-5"],
];

export class Pad {
  readonly #act: (action: (game: Game) => void) => void;
  #held?: Side;

  constructor(act: (action: (game: Game) => void) => void) {
    this.#act = act;
  }

  render(withGo: boolean, language: Language): TemplateResult {
    const arrow = ([side, path]: [Side, string]) =>
      html`<button type="button" class="button" data-side=${side} aria-label=${sides[side][language]}
        ?data-held=${side === this.#held} @pointerdown=${() => this.#hold(side)}
        @click=${(event: PointerEvent) => this.#click(event, side)}>${icon(path)}</button>`;
    const go = html`<button type="button" class="button primary"
      @click=${() => this.#act((game) => game.confirm())}>${words.go[language]}</button>`;
    return html`<div class="pad" role="group" aria-label=${words.pad[language]}
      @pointermove=${(event: PointerEvent) => this.#slide(event)}
      @contextmenu=${(event: Event) => event.preventDefault()}>${ARROWS.map(arrow)}${withGo ? go : nothing}</div>`;
  }

  letGo(): void {
    this.#hold(undefined);
  }

  #hold(side: Side | undefined): void {
    const before = this.#held;
    if (side === before) return;
    this.#held = side;
    this.#act((game) => {
      if (before) game.release(before);
      if (side) game.press(side);
    });
  }

  #slide({ currentTarget, clientX, clientY }: PointerEvent): void {
    if (!this.#held) return;
    const root = (currentTarget as Element).getRootNode() as ShadowRoot;
    const button = root.elementFromPoint(clientX, clientY)?.closest<HTMLElement>("[data-side]");
    if (button) this.#hold(button.dataset.side as Side);
  }

  /** A keyboard or a screen reader clicks with no pointer going down. */
  #click({ detail }: PointerEvent, side: Side): void {
    if (detail > 0) return;
    this.#hold(side);
    this.letGo();
  }
}
