/** Writes the scene to the address bar, within what browsers allow. */

/** Safari throws at over 100 writes in 30 seconds. A burst and this pace stay under that. */
const PACE_MILLISECONDS = 400;
const BURST = 20;

export class Address {
  /** The `#` part for what is on show, or nothing while that is not settled. */
  readonly #describe: () => string | undefined;
  #timer?: ReturnType<typeof setTimeout>;
  /** When the writes so far would have ended, had they come at the steady pace. */
  #paidUntil = 0;
  #pushes = false;
  #subject?: string;

  constructor(describe: () => string | undefined) {
    this.#describe = describe;
  }

  /**
   * Call before a change that Back should undo. Changes in a row to one `subject`, such as the
   * moves of a slider, share an entry.
   */
  beginEntry(subject?: string): void {
    if (subject !== undefined && subject === this.#subject) return;
    this.save();
    this.#subject = subject;
    this.#pushes = true;
  }

  /** Call when the reader has gone to another entry, which what is pending must not overwrite. */
  forget(): void {
    clearTimeout(this.#timer);
    this.#timer = this.#subject = undefined;
    this.#pushes = false;
  }

  /** Writes now, or as soon as the pace allows. */
  save(): void {
    if (this.#timer !== undefined) return;
    const now = performance.now();
    const wait = this.#paidUntil - now - BURST * PACE_MILLISECONDS;
    if (wait > 0) {
      this.#timer = setTimeout(() => {
        this.#timer = undefined;
        this.save();
      }, wait);
      return;
    }
    const hash = this.#describe();
    if (hash === undefined || hash === location.hash) return;
    history[this.#pushes ? "pushState" : "replaceState"](
      null,
      "",
      location.href.replace(/#.*/s, "") + hash,
    );
    this.#pushes = false;
    this.#paidUntil = Math.max(this.#paidUntil, now) + PACE_MILLISECONDS;
  }
}
