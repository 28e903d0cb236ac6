/** The page's dialog and its sheet: one of each at most. */

import { keyed } from "lit/directives/keyed.js";
import { ref } from "lit/directives/ref.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { iconButton, icons } from "../element/icons.js";
import type { Language } from "../locales/text.js";
import type { Overlay, OverlayContent } from "./context.js";
import { words } from "./words.js";

export class OverlaySlot {
  content?: OverlayContent;

  readonly #kind: "dialog" | "sheet";
  readonly #update: () => void;
  #opener?: Element | null;

  constructor(kind: "dialog" | "sheet", update: () => void) {
    this.#kind = kind;
    this.#update = update;
  }

  open(content: OverlayContent): Overlay {
    const former = this.content;
    if (!former) this.#opener = document.activeElement;
    this.content = content;
    former?.closed?.();
    this.#update();
    return { close: () => this.content === content && this.close() };
  }

  close(): void {
    const { content } = this;
    if (!content) return;
    const opener = this.#opener;
    this.content = undefined;
    this.#update();
    // After the render, when the opener is in view again.
    queueMicrotask(() => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    });
    content.closed?.();
  }

  /** `extra` goes inside, since all that is outside a modal dialog is inert. */
  render(language: Language, extra: unknown = nothing): unknown {
    const { content } = this;
    if (!content) return nothing;
    const title = `${this.#kind}-title`;
    const classes = `${this.#kind} ${content.classes ?? ""}`;
    const parts = this.#parts(content, title, language);
    return keyed(
      content,
      this.#kind === "sheet"
        ? html`<section class=${classes} aria-labelledby=${title} ${ref(this.#enter)}>${parts}</section>`
        : html`<dialog class=${classes} aria-labelledby=${title} ${ref(this.#enter)}
            @close=${() => this.content === content && this.close()}
            @pointerdown=${(event: Event) => event.target === event.currentTarget && this.close()}
          >${parts}${extra}</dialog>`,
    );
  }

  #parts(content: OverlayContent, title: string, language: Language): TemplateResult {
    return html`<div class="overlay-head">
        <h2 id=${title} tabindex="-1">${content.title[language]}</h2>
        ${iconButton(icons.close, words.close[language], () => this.close(), { classes: "tip-below tip-end" })}
      </div>
      <div class="overlay-body">${content.render()}</div>
      ${content.footer ? html`<div class="overlay-foot">${content.footer()}</div>` : nothing}`;
  }

  /** Lit hands the element over just before it is in the page. */
  readonly #enter = (element?: Element) =>
    queueMicrotask(() => {
      if (!element?.isConnected) return;
      if (element instanceof HTMLDialogElement) element.showModal();
      const first =
        element.querySelector<HTMLElement>("[autofocus]") ?? element.querySelector("h2");
      first?.focus({ preventScroll: true });
    });
}
