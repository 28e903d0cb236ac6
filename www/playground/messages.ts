/** The one short message at the top of the page. */

import { html, nothing, type TemplateResult } from "lit/html.js";
import { icon, iconButton, icons } from "../element/icons.js";
import type { Language, Text } from "../locales/text.js";
import { words } from "./words.js";

const INFO_MILLISECONDS = 6000;

export class Messages {
  readonly #update: () => void;
  #message?: { words: Text; kind: "info" | "error" };
  #timer?: ReturnType<typeof setTimeout>;

  constructor(update: () => void) {
    this.#update = update;
  }

  show(message: Text, kind: "info" | "error"): void {
    this.#clear();
    this.#message = { words: message, kind };
    if (kind === "info") this.#timer = setTimeout(() => this.#clear(), INFO_MILLISECONDS);
  }

  clearError(): void {
    if (this.#message?.kind === "error") this.#clear();
  }

  /** The region stays in the page, or screen readers would miss what comes into it. */
  render(language: Language): TemplateResult {
    const message = this.#message;
    const failed = message?.kind === "error";
    return html`<div class="messages" role="status">${
      message
        ? html`<div class="message ${message.kind}">
            ${icon(failed ? icons.warning : icons.check)}
            <p role=${failed ? "alert" : nothing}>${message.words[language]}</p>
            ${iconButton(icons.close, words.close[language], () => this.#clear(), { classes: "tip-below tip-end" })}
          </div>`
        : nothing
    }</div>`;
  }

  #clear(): void {
    clearTimeout(this.#timer);
    this.#message = undefined;
    this.#update();
  }
}
