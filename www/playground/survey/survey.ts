/** One survey: its options, the facts that have come in, and the job that brings more. */

import type { Options } from "../../engine/options.js";
import { errorText } from "../../locales/errors.js";
import type { Text } from "../../locales/text.js";
import type { Algorithm } from "../../maps/index.js";
import type { Playground } from "../context.js";
import { startJob } from "../jobs/start.js";
import type { Facts } from "./job.js";
import { type Spread, spreadsOf } from "./statistics.js";

export const SEEDS = 1000;

export class Survey {
  readonly playground: Playground;
  readonly algorithm: Algorithm;
  /** By seed, from 0. */
  readonly maps: Facts[] = [];
  spreads: Spread[] = [];
  /** From 0 to 1. It is ahead of `maps` while a batch is under way. */
  progress = 0;
  /** Known once a batch has come in. */
  secondsLeft?: number;
  fault?: Text;

  readonly #options: Options;
  #job?: AbortController;

  /** Takes the options of the map on show. */
  constructor(playground: Playground) {
    const { algorithm, options } = playground.scene;
    const { seed, ...others } = options;
    this.playground = playground;
    this.algorithm = algorithm;
    this.#options = others;
  }

  get running(): boolean {
    return this.#job !== undefined;
  }

  get hasOwnPoints(): boolean {
    return "points" in this.#options;
  }

  /** Whether the map on show has the surveyed options. */
  get isCurrent(): boolean {
    const { algorithm, options } = this.playground.scene;
    const { seed, ...others } = options;
    const isSame = (name: string) =>
      others[name] === this.#options[name] || String(others[name]) === String(this.#options[name]);
    return (
      algorithm === this.algorithm && Object.keys({ ...others, ...this.#options }).every(isSame)
    );
  }

  /** Goes on from the first seed that is not done. */
  async run(): Promise<void> {
    if (this.running) return;
    const job = new AbortController();
    this.#job = job;
    this.fault = undefined;
    try {
      while (this.maps.length < SEEDS) await this.#runBatch(job.signal);
    } catch (error) {
      if (job.signal.aborted) return;
      this.fault = errorText(error, this.algorithm);
    }
    this.stop();
  }

  stop(): void {
    this.#job?.abort();
    this.#job = undefined;
    this.#advance(this.maps.length / SEEDS);
  }

  open(seed: number): void {
    const scene = { algorithm: this.algorithm, options: { ...this.#options, seed } };
    // The element says why, if a large map is cancelled or cannot be made.
    this.playground.show(scene).catch(() => {});
  }

  async #runBatch(signal: AbortSignal): Promise<void> {
    const { algorithm, maps } = this;
    const started = performance.now();
    const onProgress = (share: number) => this.#advance(share);
    onProgress(maps.length / SEEDS);
    const input = { algorithm, options: this.#options, from: maps.length, to: SEEDS };
    const batch = await startJob("survey", input, { signal, onProgress });
    maps.push(...batch);
    this.spreads = spreadsOf(maps);
    const secondsEach = (performance.now() - started) / 1000 / batch.length;
    this.secondsLeft = secondsEach * (SEEDS - maps.length);
  }

  #advance(progress: number): void {
    this.progress = progress;
    this.playground.update();
  }
}
