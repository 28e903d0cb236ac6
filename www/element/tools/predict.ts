/** Predict mode: plays from one decision of the run to the next, and keeps the score. */

import type { Question } from "../../engine/run.js";
import { words } from "../../locales/player.js";
import type { Language } from "../../locales/text.js";
import type { Player } from "../player.js";
import { QuestionTool, type Quiz } from "./question.js";

export class Predict implements Quiz {
  active = false;

  readonly #player: Player;
  #asking?: QuestionTool;
  #next?: Question;
  /** The step from which `#next` was sought. */
  #from = 0;
  #right = 0;
  #asked = 0;

  constructor(player: Player) {
    this.#player = player;
    player.host.addEventListener("step", () => this.#stepped());
    player.host.addEventListener("play", () => this.#askIfDue());
    player.host.addEventListener("tool", () => {
      // Escape, or another tool, ends the mode.
      if (player.tool === this.#asking || !this.active) return;
      this.#stop();
      player.host.removeAttribute("predict");
    });
  }

  /** Follows the `predict` attribute. A new run starts a new score. */
  sync(newRun: boolean): void {
    const { host, playback } = this.#player;
    const wanted = host.hasAttribute("predict");
    if (wanted === this.active && !newRun) return;
    this.#stop();
    if (!wanted) return;
    this.#player.tool = undefined;
    this.active = true;
    this.#right = this.#asked = 0;
    const question = this.#seek(playback.step) ?? this.#seek(playback.first);
    if (!question) return;
    playback.go(question.step);
    this.#askIfDue();
  }

  score(language: Language): string {
    return words.score(this.#right, this.#asked)[language];
  }

  record(right: boolean): void {
    this.#asked++;
    if (right) this.#right++;
  }

  proceed(): void {
    const { playback } = this.#player;
    this.#seek(Math.max(playback.step, (this.#next?.step ?? 0) + 1));
    this.#player.tool = this.#asking = undefined;
    if (playback.step < playback.last) playback.play();
  }

  #stop(): void {
    const asking = this.#asking;
    this.active = false;
    this.#asking = this.#next = this.#player.playback.stopAt = undefined;
    if (asking && asking === this.#player.tool) this.#player.tool = undefined;
  }

  #seek(from: number): Question | undefined {
    const { run, playback } = this.#player;
    const question = run?.question(from);
    this.#from = from;
    this.#next = question && question.reveal <= playback.last ? question : undefined;
    playback.stopAt = this.#next?.step;
    return this.#next;
  }

  #stepped(): void {
    if (!this.active) return;
    const { playback, scrubbing } = this.#player;
    if (this.#asking) {
      if (playback.step === this.#next?.reveal || playback.step === this.#next?.step) return;
      // The page has moved away from the question.
      this.#player.tool = this.#asking = undefined;
    }
    const forward = playback.step >= this.#from;
    if (!forward || playback.step > (this.#next?.step ?? Infinity)) this.#seek(playback.step);
    if (forward && !scrubbing) this.#askIfDue();
  }

  #askIfDue(): void {
    const player = this.#player;
    if (this.#asking || this.#next?.step !== player.playback.step) return;
    this.#asking = new QuestionTool(player, this.#next, this);
    player.tool = this.#asking;
  }
}
