/** One question of predict mode, from asking to the reason. */

import { html, nothing } from "lit/html.js";
import type { ChoiceState, Palette, Question, View } from "../../engine/run.js";
import { words } from "../../locales/player.js";
import { say } from "../../locales/stories/index.js";
import type { Language } from "../../locales/text.js";
import { icon, iconButton, icons, textButton } from "../icons.js";
import { ARROWS } from "../keys.js";
import type { Player } from "../player.js";
import type { PointerInput, Tool } from "../tool.js";

/** What a question reports to. */
export interface Quiz {
  score(language: Language): string;
  record(right: boolean): void;
  proceed(): void;
}

export class QuestionTool implements Tool {
  readonly #player: Player;
  readonly #question: Question;
  readonly #quiz: Quiz;
  readonly #picked = new Set<number>();
  /** The choice under the pointer or the keyboard. */
  #aimed?: number;
  /** Missing until answered. */
  #right?: boolean;

  constructor(player: Player, question: Question, quiz: Quiz) {
    this.#player = player;
    this.#question = question;
    this.#quiz = quiz;
  }

  get #answered(): boolean {
    return this.#right !== undefined;
  }

  paint(
    context: CanvasRenderingContext2D,
    view: View,
    palette: Palette,
    paintFrame: () => void,
  ): void {
    paintFrame();
    const { step, choices } = this.#question;
    for (const [index, { drawn, correct }] of choices.entries()) {
      const state = drawn && this.#stateOf(index, correct);
      if (state) this.#player.run?.paintChoice(context, step, index, state, view, palette);
    }
  }

  caption(language: Language): string {
    if (this.#answered)
      return `${words[this.#right ? "right" : "wrong"][language]} ${this.#player.narration}`;
    return say(this.#question.prompt, language);
  }

  bar(language: Language): unknown {
    const answered = this.#answered;
    const chips = this.#question.choices.map(({ label, correct }, index) => {
      const picked = this.#picked.has(index);
      const verdict = answered && this.#verdictOn(index, correct);
      // Once answered, only the choices that the verdict is about stay in the row.
      if (answered && !verdict) return nothing;
      const aim = () => this.#aim(index);
      const leave = () => this.#aim(undefined);
      return html`<button type="button" class="button choice ${verdict || ""} ${index === this.#aimed ? "aimed" : ""}"
        aria-pressed=${picked} aria-description=${verdict && picked ? words[verdict][language] : nothing}
        @click=${() => this.#pick(index)} @pointerenter=${aim} @focus=${aim} @pointerleave=${leave} @blur=${leave}>
        ${verdict && verdict !== "missed" ? icon(correct ? icons.check : icons.close) : nothing}${say(label, language)}
        ${verdict === "missed" ? words.missed[language] : nothing}</button>`;
    });
    const checks = this.#question.multiple && !answered;
    const proceed = () => this.#quiz.proceed();
    return html`<div class="choices">${chips}</div>
      <span class="count">${this.#quiz.score(language)}</span>
      ${textButton(words[answered ? "next" : "skip"][language], proceed, answered ? "primary" : "")}
      ${checks ? textButton(words.check[language], () => this.#check(), "primary") : nothing}
      ${iconButton(icons.close, words.stopPredicting[language], () => this.#player.use(undefined), {
        key: "Esc",
        classes: "tip-end",
      })}`;
  }

  pointer({ kind, x, y, reach }: PointerInput): boolean {
    if (this.#answered || kind === "down") return false;
    const choice = this.#player.run?.choiceAt(this.#question.step, x, y, reach);
    if (kind === "hover") this.#aim(choice);
    else if (choice !== undefined) this.#pick(choice);
    return choice !== undefined;
  }

  key({ key }: KeyboardEvent): boolean {
    const { choices, multiple } = this.#question;
    const count = choices.length;
    const confirms = key === "Enter" || key === " ";
    const [across = 0, down = 0] = ARROWS[key] ?? [];
    const turn = across + down;
    // A stray digit must not reach the page, which would change the generator.
    if (/^[1-9]$/.test(key)) {
      if (Number(key) <= count) this.#pick(Number(key) - 1);
    } else if (this.#answered) {
      if (!confirms && across <= 0) return false;
      this.#quiz.proceed();
    } else if (turn) this.#aim(((this.#aimed ?? (turn > 0 ? -1 : 0)) + turn + count) % count);
    else if (!confirms) return false;
    else if (key === "Enter" && multiple) this.#check();
    else if (this.#aimed !== undefined) this.#pick(this.#aimed);
    return true;
  }

  #verdictOn(index: number, correct: boolean): "right" | "wrong" | "missed" | undefined {
    if (this.#picked.has(index)) return correct ? "right" : "wrong";
    if (correct) return this.#question.multiple ? "missed" : "right";
  }

  #stateOf(index: number, correct: boolean): ChoiceState | undefined {
    if (this.#answered) {
      const verdict = this.#verdictOn(index, correct);
      return verdict && (verdict === "right" ? "picked" : "mistaken");
    }
    return this.#picked.has(index) ? "picked" : index === this.#aimed ? "aimed" : "offered";
  }

  #aim(choice: number | undefined): void {
    if (choice === this.#aimed) return;
    this.#aimed = choice;
    this.#player.refresh();
  }

  #pick(choice: number): void {
    if (this.#answered) return;
    if (!this.#picked.delete(choice)) this.#picked.add(choice);
    if (!this.#question.multiple) this.#check();
    this.#player.refresh();
  }

  #check(): void {
    const { choices, multiple, reveal } = this.#question;
    const isRight = ({ correct }: { correct: boolean }, index: number) =>
      correct === this.#picked.has(index);
    // A question with one answer may have several that are as good.
    this.#right = multiple
      ? choices.every(isRight)
      : [...this.#picked].every((index) => choices[index]?.correct);
    this.#quiz.record(this.#right);
    this.#player.visit(reveal);
    this.#player.refresh();
  }
}
