/** What the player asks of a recorded run. The wasm `Run` class fulfils it; see src/wasm/run.rs. */

import type { AnyMap } from "../maps/index.js";

/** How coarse a step is. Moving by one level stops at that level and at coarser ones. */
export type Level = "detail" | "iteration" | "phase";

/** A key into the wording of the stories, with the numbers that fill it. */
export interface Phrase {
  key: string;
  values: number[];
}

export interface Step {
  level: Level;
  /** A phase's opening step has the phase's own key. */
  caption: Phrase;
  /** The pseudocode line that is lit, within its phase; empty for none. */
  line: string;
  /** An index into `Run.phases()`. */
  phase: number;
}

export interface Phase {
  /** Such as `graph.prune`. The part after the dot is its name in `from`, `to` and `step`. */
  key: string;
  /** Its opening step. */
  start: number;
}

/** A rectangle in the map's own coordinates. */
export type Bounds = [minX: number, minY: number, maxX: number, maxY: number];

/** A map point p is drawn at `(p - center) * scale + size / 2`, in CSS pixels. */
export interface View {
  width: number;
  height: number;
  scale: number;
  centerX: number;
  centerY: number;
}

/** A CSS colour for each ink: `paper`, `candidate`, `testing`, `accepted` and the rest. */
export type Palette = Record<string, string>;

/** One of the algorithm's data structures, at one step. */
export interface List {
  key: string;
  length: number;
  /** The position of the row that the step is about, to scroll to. */
  focus?: number;
}

export interface Row {
  /** For `Run.paintRow`. */
  id: number;
  text: Phrase;
  ink: string;
}

/** A decision that a learner can predict. */
/** A `mistaken` choice is drawn with its reason, such as a triangle's circumcircle. */
export type ChoiceState = "offered" | "aimed" | "picked" | "mistaken";

export interface Question {
  /** The step to stop at: it shows what is to be decided, and not the outcome. */
  step: number;
  /** The step whose caption gives the reason. */
  reveal: number;
  prompt: Phrase;
  /** Whether the answer is a set of choices, and not just one. */
  multiple: boolean;
  /** `drawn` choices have a shape in the picture; the others, such as yes and no, do not. */
  choices: { label: Phrase; correct: boolean; drawn: boolean }[];
}

/** Contexts are in CSS pixels: the caller clears them, and scales them by the pixel ratio. */
export interface Run {
  /** 1 for a map that is too large to record. */
  readonly stepCount: number;
  /** Builds a fresh copy at each call. */
  result(): AnyMap;
  /** The embed's engine lacks this one. */
  facts(): [name: string, value: number][];

  /** The last phase is `done`, and its one step shows the finished map. */
  phases(): Phase[];
  step(index: number): Step;
  /** The nearest step of that level after, or before, `from`; else the last, or first, step. */
  seek(from: number, level: Level, forward: boolean): number;
  /** The next step that runs the line of that phase, wrapping around. */
  seekLine(from: number, phase: number, line: string): number | undefined;

  /** What the picture should fit. It moves in a few steps, as `progress` goes from 0 to 1. */
  bounds(step: number, progress: number): Bounds;
  /** `progress` is linear, from 0 (the step before) to 1 (settled); painting eases it. */
  paint(
    context: CanvasRenderingContext2D,
    step: number,
    progress: number,
    view: View,
    palette: Palette,
  ): void;
  /** The keys of the roles that appear in a phase. */
  legend(phase: number): string[];
  paintSwatch(
    context: CanvasRenderingContext2D,
    role: string,
    size: number,
    palette: Palette,
  ): void;
  /** The step that made the topmost thing within `reach` map units of a map point. */
  causeAt(step: number, x: number, y: number, reach: number, scale: number): number | undefined;

  /** The lists that the step's phase uses. */
  lists(step: number): List[];
  rows(step: number, list: string, offset: number, count: number): Row[];
  /** Marks what a row stands for, over a painted picture. */
  paintRow(
    context: CanvasRenderingContext2D,
    step: number,
    id: number,
    view: View,
    palette: Palette,
  ): void;

  /** The first question at `from` or later. */
  question(from: number): Question | undefined;
  /** Which drawn choice of the question at `step` lies within `reach` of a map point. */
  choiceAt(step: number, x: number, y: number, reach: number): number | undefined;
  paintChoice(
    context: CanvasRenderingContext2D,
    step: number,
    choice: number,
    state: ChoiceState,
    view: View,
    palette: Palette,
  ): void;

  /** Gives its wasm memory back. */
  free(): void;
}
