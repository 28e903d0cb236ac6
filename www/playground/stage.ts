/** Keeps the element on the scene that the reader asked for, and knows which one it shows. */

import type { EditDetail } from "../element/api.js";
import { readSpeed } from "../element/attributes.js";
import { reducesMotion } from "../element/surroundings.js";
import { effortOf } from "../engine/index.js";
import {
  freshSeed,
  type OptionError,
  type Options,
  optionsOf,
  parseOption,
} from "../engine/options.js";
import { defaultsOf, optionFields, playbackFields, type Scene, setFields } from "../link/scene.js";
import { errorText } from "../locales/errors.js";
import type { Text } from "../locales/text.js";
import type { OptionChanges } from "./context.js";

/** The element takes any step past the end as the end. */
const LAST_STEP = Number.MAX_SAFE_INTEGER;
const OWN_ATTRIBUTES = ["panels", "wheel-zoom", "theme", "class", "style"];

export interface Fault {
  option: string;
  code: string;
  text: Text;
}

/** Every option, from those given, the defaults and a fresh seed. */
function completed({ algorithm }: Scene, given: OptionChanges): Options {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  return { seed: freshSeed(), ...defaultsOf(algorithm), ...Object.fromEntries(entries) };
}

/** A maze that shrinks takes its start along. */
function withStartInside(options: Options): Options {
  const { start, columns, rows } = options;
  if (!Array.isArray(start)) return options;
  const inside = [columns, rows].map((size, axis) =>
    Math.min(Number(start[axis]), Number(size) - 1),
  );
  return inside.every((at) => Number.isInteger(at) && at >= 0)
    ? { ...options, start: inside }
    : options;
}

export class Stage {
  readonly scope = document.createElement("dungeon-scope");
  /** What the controls show. It is ahead of the picture while it has a fault, or is being made. */
  draft: Scene = { algorithm: "dungeon", options: {} };
  fault?: Fault;

  /** What the element was last given. */
  #given = this.draft;
  #shown?: Scene;

  constructor() {
    const { scope } = this;
    scope.setAttribute("panels", "all");
    scope.setAttribute("wheel-zoom", "");
    scope.addEventListener("run", () => {
      this.#shown = this.#given;
    });
    scope.addEventListener("edit", (event) => this.#edited((event as CustomEvent).detail));
  }

  get scene(): Scene {
    const { scope } = this;
    const { algorithm, options, from, to, loop } = this.busy
      ? (this.#shown ?? this.#given)
      : this.#given;
    const speed = readSpeed(scope.getAttribute("speed"));
    const predict = scope.hasAttribute("predict");
    return { algorithm, options, step: scope.step, from, to, loop, speed, predict };
  }

  /** Whether the picture is not yet, or could not be made, the one asked for. */
  get busy(): boolean {
    return this.#shown !== this.#given;
  }

  /** Throws at once for bad options, and rejects for a step or phase that the run lacks. */
  show(wanted: Scene): Promise<void> {
    const scene = { ...wanted, options: completed(wanted, wanted.options) };
    effortOf(scene.algorithm, scene.options);
    const { scope } = this;
    const plays = scene.autoplay && !reducesMotion();
    const step = scene.step ?? (plays || scene.predict ? 0 : LAST_STEP);
    const fields = [...optionFields(scene), ...playbackFields({ ...scene, step, autoplay: false })];
    const former = scope.getAttributeNames().filter((name) => !OWN_ATTRIBUTES.includes(name));
    scope.pause();
    setFields(scope, new Map(fields), former);
    return this.#give(scene).then(() => {
      if (scene !== this.#given) return;
      // From here on the step is the reader's, so that a change of options keeps the phase.
      const reached = scope.step;
      scope.removeAttribute("step");
      scope.step = reached;
      if (plays) scope.play();
    });
  }

  /** False if the options have a fault, in which case the picture stays. */
  setOptions(changes: OptionChanges): boolean {
    // A value that is wrong in itself gives way to the next change. One that is only at odds
    // with another stays, so that the reader can mend either.
    const mendable = this.fault?.code !== "rule" && !("seed" in changes);
    const base = mendable ? this.draft : this.#given;
    const merged = completed(base, { ...base.options, ...changes });
    const scene = { ...base, options: "start" in changes ? merged : withStartInside(merged) };
    try {
      effortOf(scene.algorithm, scene.options);
    } catch (error) {
      const { option, code } = error as OptionError;
      this.draft = { ...base, options: merged };
      this.fault = { option, code, text: errorText(error, scene.algorithm) };
      return false;
    }
    setFields(this.scope, optionFields(scene), optionFields(this.#given).keys());
    // The element shows a fault that only making the map reveals.
    this.#give(scene).catch(() => {});
    return true;
  }

  async #give(scene: Scene): Promise<void> {
    this.draft = this.#given = scene;
    this.fault = undefined;
    await this.scope.ready;
    if (scene === this.#given) this.#shown = scene;
  }

  /** The reader has moved a point, a curve or the start on the picture. */
  #edited({ attribute, value }: EditDetail): void {
    const given = this.#given;
    const rule = optionsOf(given.algorithm).find(({ name }) => name === attribute)?.rule;
    const edit = rule && value !== null ? parseOption(rule, value) : undefined;
    const options = completed(given, { ...given.options, [attribute]: edit });
    this.#give({ ...given, options }).catch(() => {});
  }
}
