/** Looks up the words of all five stories. An unknown key shows as itself. */

import type { Phrase } from "../../engine/run.js";
import { type Language, type PhaseWording, type StoryWording, text } from "../text.js";
import { common } from "./common.js";
import { dungeon } from "./dungeon.js";
import { floorPlan } from "./floor-plan.js";
import { graph } from "./graph.js";
import { maze } from "./maze.js";
import { nodeMap } from "./node-map.js";

const stories = [common, maze, graph, dungeon, nodeMap, floorPlan];

function find<Part extends keyof StoryWording>(
  part: Part,
  key: string,
): StoryWording[Part][string] | undefined {
  const table = stories.map((story) => story[part]).find((entries) => key in entries);
  return table?.[key] as StoryWording[Part][string] | undefined;
}

export function phaseWording(key: string): PhaseWording {
  return find("phases", key) ?? { name: text(key, key), idea: text(key, key), code: {} };
}

/** A caption, a row, a question or a choice. */
export function say({ key, values }: Phrase, language: Language): string {
  return (find("phrases", key)?.(...values) ?? phaseWording(key).idea)[language];
}

/** A role's name in the legend, or a list's title. */
export function label(key: string, language: Language): string {
  return find("labels", key)?.[language] ?? key;
}

/** The Korean for the engine's reason, by an error's code. */
export function koreanReason(code: string): string | undefined {
  return find("errors", code);
}
