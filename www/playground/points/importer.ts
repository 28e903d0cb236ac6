/** An import from its text or file to the picture. Until it succeeds, the map on show stays. */

import { effortOf } from "../../engine/index.js";
import { errorText, isAbort, WordedError } from "../../locales/errors.js";
import type { Text } from "../../locales/text.js";
import { MAX_CHARACTERS, type PointsError } from "../../points/parse.js";
import type { Overlay, Playground } from "../context.js";
import { startJob } from "../jobs/start.js";
import { importDialog } from "./dialog.js";
import { readPoints } from "./job.js";
import { words } from "./words.js";

/** This much is read at once on the page's thread, and suits a text field. */
export const MOST_QUICK_BYTES = 100_000;

export type Status =
  | { kind: "found"; text: Text }
  | { kind: "reading" }
  | { kind: "fault"; text: Text; line?: number };

export class Importer {
  readonly playground: Playground;
  /** What is in the text field. It outlives the dialog, so a stray click loses nothing. */
  text = "";
  status?: Status;

  #dialog?: Overlay;
  #job?: AbortController;

  constructor(playground: Playground) {
    this.playground = playground;
  }

  get isOpen(): boolean {
    return this.#dialog !== undefined;
  }

  open(): void {
    this.#dialog ??= this.playground.openDialog({
      ...importDialog(this),
      closed: () => {
        this.#dialog = undefined;
        this.cancel();
      },
    });
  }

  cancel(): void {
    this.#job?.abort();
    this.#report(undefined);
  }

  /** Says what the text holds so far. A half-typed point is not yet a fault. */
  async edit(text: string): Promise<void> {
    this.text = text;
    const { signal } = this.#startOver();
    const points = await readPoints(new Blob([text])).catch(() => undefined);
    if (!signal.aborted) this.#report(points && { kind: "found", text: words.found(points) });
  }

  /** Shows the points, or opens the dialog with what is wrong. */
  async use(source: Blob): Promise<void> {
    const { signal } = this.#startOver();
    try {
      const points = await this.#read(source, signal);
      signal.throwIfAborted();
      await this.#show(points);
    } catch (error) {
      if (!isAbort(error)) await this.#fail(error, source);
    }
  }

  #startOver(): AbortController {
    this.#job?.abort();
    this.#job = new AbortController();
    return this.#job;
  }

  #read(source: Blob, signal: AbortSignal): Promise<Float64Array> {
    if (source.size > MAX_CHARACTERS) {
      throw new WordedError(words.tooLarge(source.size, MAX_CHARACTERS));
    }
    if (source.size <= MOST_QUICK_BYTES) return readPoints(source);
    this.open();
    this.#report({ kind: "reading" });
    return startJob("points", source, { signal });
  }

  async #show(points: Float64Array): Promise<void> {
    const { playground } = this;
    const { algorithm, options } = playground.scene;
    const wanted = { ...(algorithm === "graph" && options), points: Array.from(points) };
    // The engine's refusal comes first, since a large map has its own progress behind the dialog.
    effortOf("graph", wanted);
    this.#dialog?.close();
    await playground.show({ algorithm: "graph", options: wanted });
    playground.notify(words.imported(points.length / 2));
  }

  async #fail(error: unknown, source: Blob): Promise<void> {
    const fault = errorText(error, "graph");
    // A short text goes into the field, where its fault can be mended.
    const cause = (error as Error).cause as PointsError | undefined;
    const line = source.size <= MOST_QUICK_BYTES ? cause?.line : undefined;
    if (line) this.text = await source.text();
    const text = source instanceof File ? words.inFile(source.name, fault) : fault;
    this.open();
    this.#report({ kind: "fault", text, line });
  }

  #report(status: Status | undefined): void {
    this.status = status;
    this.playground.update();
  }
}
