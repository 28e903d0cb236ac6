/** The table of options, as src/options/ defines it, and options written as text. */

import type { Algorithm } from "../maps/index.js";
import { optionTable } from "./wasm.js";

/** What an option accepts. */
export type Rule =
  | { kind: "integer" | "number"; min: number; max: number }
  | { kind: "choice"; words: string[] }
  | { kind: "numberOrWord"; word: string; min: number; max: number }
  | { kind: "cell" }
  | { kind: "points" }
  | { kind: "curves"; min: number; max: number };

export type OptionValue = number | string | number[] | number[][] | number[][][];
export type Options = Record<string, OptionValue>;

export interface OptionSpec {
  /** In camel case. */
  name: string;
  rule: Rule;
  /** Missing for `seed`, which is picked afresh, and for `points`. */
  default?: OptionValue;
  /** The part of the range that is worth a slider. */
  slider?: { min: number; max: number; step: number };
}

/** What the engine throws at bad input. */
export interface OptionError extends Error {
  option: string;
  /** `rule` when the value breaks the option's rule; else a key into the wording of errors. */
  code: string;
}

/** How much work some options are. */
export interface Effort {
  /** Whether the run is small enough to have steps. */
  recordable: boolean;
  /** Whether it could hold the page's thread for more than about half a second. */
  slow: boolean;
}

export function optionsOf(algorithm: Algorithm): OptionSpec[] {
  return optionTable(algorithm);
}

/** An option's name as an attribute, and in a link. */
export function kebabCase(name: string): string {
  return name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
}

/** Reads an attribute or a field of a link. What does not parse is left for the engine to refuse by name. */
export function parseOption(rule: Rule, text: string): OptionValue {
  const trimmed = text.trim();
  if (rule.kind === "cell") return trimmed.split(/\s*,\s*|\s+/).map(parseNumber);
  if (rule.kind === "points") return parsePairs(trimmed);
  if (rule.kind === "curves" && trimmed.includes(",")) return trimmed.split(";").map(parsePairs);
  const number = parseNumber(trimmed);
  return Number.isNaN(number) ? trimmed.toLowerCase() : number;
}

/** The inverse of `parseOption`, to the last bit. */
export function formatOption(rule: Rule, value: OptionValue): string {
  if (typeof value !== "object") return String(value);
  if (rule.kind === "curves") return value.map((curve) => formatPairs([curve].flat(2))).join(";");
  return formatPairs(value.flat(2));
}

/** `Number` alone would read an empty text as 0. */
function parseNumber(text: string): number {
  return text === "" ? Number.NaN : Number(text);
}

function parsePairs(text: string): number[][] {
  const pairs = text.replace(/ ?, ?/g, ",").match(/\S+/g) ?? [];
  return pairs.map((pair) => pair.split(",").map(parseNumber));
}

function formatPairs(coordinates: number[]): string {
  return coordinates
    .map((value, index) => (index === 0 ? "" : index % 2 ? "," : " ") + value)
    .join("");
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}
