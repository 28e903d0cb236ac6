/** Reads the element's attributes. What cannot be used throws an error that names it. */

import { kebabCase, type Options, optionsOf, parseOption } from "../engine/options.js";
import { faults, WordedError } from "../locales/errors.js";
import { type Algorithm, algorithms } from "../maps/index.js";
import type { Span } from "./pace.js";

/** The attributes as they were at one moment. */
export type Attributes = Map<string, string>;

export interface Scene {
  algorithm: Algorithm;
  options: Options;
}

const PANELS = ["caption", "controls", "legend", "code", "data", "tools"] as const;
export type Panel = (typeof PANELS)[number];

export function attributesOf(host: Element): Attributes {
  return new Map([...host.attributes].map(({ name, value }) => [name, value]));
}

function checkWord<Word extends string>(
  name: string,
  value: string,
  allowed: readonly Word[],
): Word {
  const word = allowed.find((candidate) => candidate === value.trim().toLowerCase());
  if (word === undefined) throw new WordedError(faults.oneOf(name, allowed), name);
  return word;
}

/** Whether two names differ only by dashes, and by one letter or by two that are swapped. */
function areAlike(...names: [string, string]): boolean {
  const [a = [], b = []] = names.map((name) => [...name.replaceAll("-", "")]);
  while (a[0] && a[0] === b[0]) for (const rest of [a, b]) rest.shift();
  while (a[0] && a.at(-1) === b.at(-1)) for (const rest of [a, b]) rest.pop();
  const longer = Math.max(a.length, b.length);
  return longer < 2 || (longer === 2 && a.join() === b.reverse().join());
}

/** Other attributes are left alone, since pages and frameworks add their own. */
function checkSpelling(attributes: Attributes, meant: string[]): void {
  for (const name of attributes.keys()) {
    // `speed` is no slip for `seed`.
    if (name === "speed" || meant.includes(name)) continue;
    const near = meant.find((other) => areAlike(name, other));
    if (near) throw new WordedError(faults.misspelt(name, near), name);
  }
}

export function readScene(attributes: Attributes, ownSeed: number): Scene {
  const algorithm = checkWord("algorithm", attributes.get("algorithm") ?? "dungeon", algorithms);
  const specs = optionsOf(algorithm);
  const names = specs.map(({ name }) => kebabCase(name));
  checkSpelling(attributes, [...names, "algorithm", "autoplay", "panels"]);
  const options: Options = { seed: ownSeed };
  for (const { name, rule } of specs) {
    const value = attributes.get(kebabCase(name));
    if (value !== undefined) options[name] = parseOption(rule, value);
  }
  return { algorithm, options };
}

function wordsOf(list: string): string[] {
  return list.toLowerCase().match(/[^\s,]+/g) ?? [];
}

export function readPanels(value: string | null): Set<Panel> {
  const listed = wordsOf(value ?? "caption controls legend");
  return new Set(PANELS.filter((panel) => listed.includes(panel) || listed.includes("all")));
}

export function readSpeed(value: string | null | undefined): number | undefined {
  const speed = Number(value ?? 1);
  return speed > 0 && Number.isFinite(speed) ? speed : undefined;
}

/** Checks the attributes that say how a run is shown. */
export function checkSettings(attributes: Attributes): void {
  checkWord("theme", attributes.get("theme") ?? "auto", ["auto", "light", "dark"]);
  for (const panel of wordsOf(attributes.get("panels") ?? "")) {
    checkWord("panels", panel, [...PANELS, "all", "none"]);
  }
  if (!readSpeed(attributes.get("speed"))) throw new WordedError(faults.speed, "speed");
}

/** A phase's name means its first step, and in `to` its last. Numbers past the end mean the end. */
function readStep(attributes: Attributes, name: string, spans: Span[]): number | undefined {
  const value = attributes.get(name)?.trim().toLowerCase();
  const end = spans.at(-1)?.end ?? 0;
  // A map too large to record has none of the phases that might be named.
  if (!value || end === 0) return undefined;
  if (/^\d+$/.test(value)) return Math.min(Number(value), end);
  const names = spans.map(({ key }) => kebabCase(key.slice(key.indexOf(".") + 1)));
  const span = spans[names.indexOf(value)];
  if (!span) throw new WordedError(faults.step(name, end, names), name);
  return name === "to" ? span.end : span.start;
}

export function readRange(attributes: Attributes, spans: Span[]) {
  const first = readStep(attributes, "from", spans) ?? 0;
  const last = readStep(attributes, "to", spans) ?? spans.at(-1)?.end ?? 0;
  if (first > last) throw new WordedError(faults.order, "from");
  return { first, last, step: readStep(attributes, "step", spans) };
}
