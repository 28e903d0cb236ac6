/** What a lesson is made of, and how a scene finds its step. */

import type { Options } from "../../engine/options.js";
import type { Phrase, Run } from "../../engine/run.js";
import type { Text } from "../../locales/text.js";
import type { Algorithm } from "../../maps/index.js";

/** Finds a step among the captions of a run, so that a story may gain steps. -1 for none. */
export type Locator = (captions: Phrase[]) => number;

export interface LessonScene {
  heading: Text;
  /** A line break starts a paragraph, and `**` marks a term where it is first explained. */
  body: Text;
  map: { algorithm: Algorithm; options: Options };
  at: Locator;
  /**
   * What the reader does in the picture: answer the question at the step, play on from it, or
   * look at circumcircles.
   */
  task?: "predict" | "play" | "circles";
  /** An option whose control stands under the text. */
  control?: string;
  /** Facts of the map that follow the control. */
  facts?: string[];
  /** Whether a cell with four doors to toggle stands under the text. */
  doors?: boolean;
  /** JavaScript. */
  code?: string;
}

export interface Lesson {
  /** Its name in a link, which must never change. */
  id: string;
  title: Text;
  summary: Text;
  scenes: LessonScene[];
}

/** The first step with this caption, whose values start with these. */
export function first(key: string, ...values: number[]): Locator {
  return (captions) =>
    captions.findIndex(
      (caption) => caption.key === key && values.every((value, at) => caption.values[at] === value),
    );
}

/** The last step before another; with a key, the last with that caption. */
export function lastBefore(later: Locator, key?: string): Locator {
  return (captions) =>
    captions
      .slice(0, Math.max(0, later(captions)))
      .findLastIndex((caption) => caption.key === (key ?? caption.key));
}

export const finished: Locator = (captions) => captions.length - 1;

export function stepOf({ at }: LessonScene, run: Run): number {
  return at(Array.from({ length: run.stepCount }, (_, step) => run.step(step).caption));
}

/** One scene of one lesson. */
export interface Place {
  lesson: Lesson;
  index: number;
}

export const sceneAt = ({ lesson, index }: Place) => lesson.scenes[index] as LessonScene;
