/** The algorithm's lists at the current step. Only the rows in view exist. */

import { html, nothing, type TemplateResult } from "lit/html.js";
import type { List, Run } from "../../engine/run.js";
import { words } from "../../locales/player.js";
import { label, say } from "../../locales/stories/index.js";
import { clamp } from "../numbers.js";
import type { Player } from "../player.js";

/** More than the tallest list has room for. */
const ROWS_MADE = 40;

interface Position {
  /** The first row in view. */
  top: number;
  /** The row that the keyboard is on. */
  active?: number;
  /** A row to scroll to, once. */
  wanted?: number;
}

/** As in panels.css. */
function rowHeight(box: HTMLElement): number {
  return 2 * Number.parseFloat(getComputedStyle(box).fontSize);
}

export class DataPanel {
  readonly #player: Player;
  readonly #positions = new Map<string, Position>();
  #run?: Run;
  #step?: number;

  constructor(player: Player) {
    this.#player = player;
  }

  render(): unknown {
    const { run, playback, language } = this.#player;
    const stepped = run !== this.#run || playback.step !== this.#step;
    this.#run = run;
    this.#step = playback.step;
    if (!run) return nothing;
    const lists = run.lists(playback.step);
    if (lists.length === 0) return html`<p class="none">${words.noData[language]}</p>`;
    return lists.map((list) => {
      const position = this.#positions.get(list.key) ?? { top: 0 };
      this.#positions.set(list.key, position);
      if (stepped) Object.assign(position, { active: undefined, wanted: list.focus });
      return this.#list(run, list, position);
    });
  }

  /** Scrolls each list to the row that its step, or the keyboard, is on. */
  follow(panel: HTMLElement): void {
    for (const box of panel.querySelectorAll<HTMLElement>("[data-list]")) {
      const position = this.#positions.get(box.dataset.list ?? "");
      if (position?.wanted === undefined || box.clientHeight === 0) continue;
      const height = rowHeight(box);
      const top = position.wanted * height;
      const margin = box.clientHeight > 4 * height ? height : 0;
      box.scrollTop = clamp(box.scrollTop, top + height + margin - box.clientHeight, top - margin);
      position.wanted = undefined;
      this.#scrolled(box, position);
    }
  }

  #list(run: Run, { key, length, focus }: List, position: Position): TemplateResult {
    const { playback, language, palette, markedRow } = this.#player;
    const offset = clamp(position.top - 4, 0, length - ROWS_MADE);
    const rows = run.rows(playback.step, key, offset, Math.min(ROWS_MADE, length));
    const idOf = (index: number) => `${key}-${index}`;
    const { active = -1 } = position;

    const activate = (index: number) => {
      if (length === 0) return;
      position.active = position.wanted = clamp(index, 0, length - 1);
      this.#mark(run.rows(playback.step, key, position.active, 1)[0]?.id);
    };
    const keyed = (event: KeyboardEvent) => {
      const targets = {
        ArrowUp: active - 1,
        ArrowDown: active + 1,
        PageUp: active - 10,
        PageDown: active + 10,
        Home: 0,
        End: length,
      };
      const target = targets[event.key as keyof typeof targets];
      if (target === undefined) return;
      event.preventDefault();
      activate(target);
    };
    const focused = (event: Event) => {
      if ((event.target as Element).matches(":focus-visible"))
        activate(position.active ?? focus ?? offset);
    };
    const unmark = () => this.#mark(undefined);
    const leave = (event: PointerEvent) => event.pointerType === "touch" || unmark();

    return html`<div class="list">
      <div class="list-name">${label(key, language)}<span>${length}</span></div>
      <div class="rows" data-list=${key} data-empty=${length ? nothing : words.empty[language]}
        role="listbox" tabindex="0" aria-label=${label(key, language)}
        aria-activedescendant=${rows[active - offset] ? idOf(active) : nothing}
        .style=${`--before:${offset};--after:${length - offset - rows.length}`}
        @scroll=${(event: Event) => this.#scrolled(event.target as HTMLElement, position)}
        @keydown=${keyed} @focus=${focused} @blur=${unmark} @pointerleave=${leave}>${rows.map(
          ({ id, text, ink }, place) => {
            const index = offset + place;
            const content = say(text, language);
            return html`<div class="row ${index === focus ? "current" : ""}" id=${idOf(index)} role="option"
              title=${content} aria-selected=${id === markedRow} aria-posinset=${index + 1} aria-setsize=${length}
              .style=${`--ink:${palette[ink]}`} @pointermove=${() => this.#mark(id)}
              @click=${() => activate(index)}>${content}</div>`;
          },
        )}</div>
    </div>`;
  }

  #scrolled(box: HTMLElement, position: Position): void {
    const top = Math.floor(box.scrollTop / rowHeight(box));
    if (position.top === top) return;
    position.top = top;
    this.#player.update();
  }

  #mark(id: number | undefined): void {
    this.#player.markedRow = id;
    this.#player.refresh();
  }
}
