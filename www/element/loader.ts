/** Keeps the player's run in line with the attributes. */

import { effortOf, loadWasm, startRun } from "../engine/index.js";
import { freshSeed } from "../engine/options.js";
import type { Run } from "../engine/run.js";
import { errorText, faults, isAbort, WordedError } from "../locales/errors.js";
import type { Text } from "../locales/text.js";
import type { Algorithm } from "../maps/index.js";
import type { Runner } from "./api.js";
import {
  type Attributes,
  attributesOf,
  checkSettings,
  readRange,
  readScene,
  type Scene,
} from "./attributes.js";
import { spansOf } from "./pace.js";
import type { Player } from "./player.js";
import { reducesMotion } from "./surroundings.js";

export type Status =
  | { kind: "error" | "unavailable"; text: Text }
  | { kind: "waiting"; start: () => void }
  | { kind: "working" };

/** A slow run on its way. */
interface Job {
  key: string;
  controller: AbortController;
  run: Promise<Run>;
}

export class Loader {
  runner?: Runner;
  status?: Status;

  readonly #player: Player;
  readonly #shown: (algorithm: Algorithm, isNew: boolean) => void;
  readonly #seed = freshSeed();
  #ready?: Promise<Run>;
  /** The attributes of the newest load, until it ends. */
  #loading?: Attributes;
  #applied: Attributes = new Map();
  #stepWritten = false;
  #shownKey?: string;
  #shownAlgorithm?: Algorithm;
  #job?: Job;
  /** What scripts asked for during a load, to ask again of its run. */
  readonly #commands = new Map<string, () => void>();

  constructor(player: Player, shown: (algorithm: Algorithm, isNew: boolean) => void) {
    this.#player = player;
    this.#shown = shown;
  }

  load(): Promise<Run> {
    if (!this.#ready) {
      this.#loading = attributesOf(this.#player.host);
      this.#ready = this.#load(this.#loading);
      // The fault is shown and announced, so nobody has to catch it.
      this.#ready.catch(() => {});
    }
    return this.#ready;
  }

  attributeChanged(name: string): void {
    this.#ready = undefined;
    if (name !== "step") return;
    this.#stepWritten = true;
    this.#commands.delete("step");
  }

  /** Does it now, and again once a run that is on its way has come. */
  command(subject: "step" | "playing", action: () => void): void {
    this.#commands.delete(subject);
    if (this.#loading || !this.#player.run) this.#commands.set(subject, action);
    if (this.#player.run) action();
  }

  /** Frees the run. A later load makes it again, at the same step. */
  release(): void {
    this.#dropJob();
    this.#ready = this.#loading = this.#shownKey = this.status = undefined;
    this.#player.setRun(undefined);
  }

  async #load(attributes: Attributes): Promise<Run> {
    let algorithm: Algorithm | undefined;
    try {
      await loadWasm().catch((cause) => {
        throw new WordedError(faults.noWasm, undefined, { cause });
      });
      if (!this.#loading) throw new DOMException("The element was removed", "AbortError");
      const scene = readScene(attributes, this.#seed);
      algorithm = scene.algorithm;
      checkSettings(attributes);
      const key = JSON.stringify(scene);
      if (key !== this.#job?.key) this.#dropJob();

      let run = key === this.#shownKey ? this.#player.run : undefined;
      if (!run && effortOf(algorithm, scene.options).slow) {
        const made = await this.#slowRun(key, scene).catch((error) => {
          if (attributes === this.#loading || !this.#ready) throw error;
        });
        if (!made || attributes !== this.#loading) return this.#successor();
        this.#job = undefined;
        run = made;
      }
      run ??= startRun(algorithm, scene.options);
      this.#show(run, key, algorithm, attributes);
      return run;
    } catch (error) {
      if (attributes === this.#loading) this.#fail(error, algorithm);
      throw error;
    }
  }

  /** A slow run that was overtaken settles as the one that overtook it. */
  #successor(): Promise<Run> {
    return this.#ready ?? Promise.reject(new DOMException("The run was dropped", "AbortError"));
  }

  #slowRun(key: string, scene: Scene): Promise<Run> {
    if (!this.#job) {
      const controller = new AbortController();
      this.#job = { key, controller, run: this.#work(scene, controller.signal) };
    }
    return this.#job.run;
  }

  async #work({ algorithm, options }: Scene, signal: AbortSignal): Promise<Run> {
    // Steps live in the memory of the wasm that plays them, so only a finished map can be made elsewhere.
    const runner = effortOf(algorithm, options).recordable ? undefined : this.runner;
    if (!runner) {
      await new Promise<void>((start, reject) => {
        signal.addEventListener("abort", () => reject(signal.reason));
        this.#setStatus({ kind: "waiting", start });
      });
    }
    this.#setStatus({ kind: "working" });
    if (runner) return runner(algorithm, options, signal);
    // Let the notice reach the screen before the thread is held.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    signal.throwIfAborted();
    return startRun(algorithm, options);
  }

  #dropJob(): void {
    this.#job?.controller.abort();
    this.#job?.run.then(
      (run) => run.free(),
      () => {},
    );
    this.#job = undefined;
  }

  #show(run: Run, key: string, algorithm: Algorithm, attributes: Attributes): void {
    const player = this.#player;
    const isNew = run !== player.run;
    const before = player.playback.step;
    let autoplays: boolean;
    try {
      autoplays = this.#place(run, algorithm, attributes);
    } catch (error) {
      if (isNew) run.free();
      throw error;
    }
    if (isNew) player.setRun(run);
    if (algorithm !== this.#shownAlgorithm) player.camera.reset();
    this.#shownAlgorithm = algorithm;
    this.#shownKey = key;
    this.#applied = attributes;
    this.status = undefined;

    if (autoplays) player.playback.play();
    if (attributes === this.#loading) {
      this.#loading = undefined;
      this.#stepWritten = false;
      const commands = [...this.#commands.values()];
      this.#commands.clear();
      for (const action of commands) action();
    }
    player.refresh();
    this.#shown(algorithm, isNew);
    if (player.playback.step !== before) player.emit("step", { step: player.playback.step });
  }

  /** Sets the range and the step for a run, and says whether it should start playing. */
  #place(run: Run, algorithm: Algorithm, attributes: Attributes): boolean {
    const { playback } = this.#player;
    const spans = spansOf(run);
    const { first, last, step } = readRange(attributes, spans);
    const changed = (name: string) => attributes.get(name) !== this.#applied.get(name);
    const anew = algorithm !== this.#shownAlgorithm || changed("from") || changed("to");
    const autoplays =
      (anew || changed("autoplay")) && attributes.has("autoplay") && !reducesMotion();
    if (anew || (this.#stepWritten && step !== undefined)) playback.moved = false;
    else if (run === this.#player.run) return autoplays;

    // With no step given, a still player shows the end, so that it never looks empty.
    const opening = step ?? (autoplays || playback.playing ? first : last);
    const place = playback.moved ? playback.placeIn(spans) : opening;
    Object.assign(playback, { spans, first, last });
    playback.place(place);
    return autoplays && (playback.step < last || playback.loop);
  }

  #fail(error: unknown, algorithm?: Algorithm): void {
    this.#dropJob();
    this.#loading = undefined;
    if (isAbort(error)) {
      // The runner was cancelled: offer to try again.
      const start = () => {
        this.#ready = undefined;
        this.load();
      };
      this.#setStatus({ kind: "waiting", start });
      return;
    }
    const text = errorText(error, algorithm);
    this.#setStatus({ kind: text === faults.noWasm ? "unavailable" : "error", text });
    this.#player.emit("error", { error, text });
  }

  #setStatus(status: Status): void {
    this.status = status;
    this.#player.update();
  }
}
