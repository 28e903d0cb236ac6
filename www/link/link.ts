/** Reads and writes what follows the `#` of both pages. docs/embedding.md gives the format. */

import { checkSettings, readScene } from "../element/attributes.js";
import { effortOf } from "../engine/index.js";
import { freshSeed, kebabCase, optionsOf } from "../engine/options.js";
import { errorText, faults, WordedError } from "../locales/errors.js";
import type { Language } from "../locales/text.js";
import { type Algorithm, algorithms } from "../maps/index.js";
import { linkFaults } from "./faults.js";
import {
  type Fields,
  optionFields,
  PLACES,
  playbackFields,
  type Scene,
  SWITCHES,
} from "./scene.js";

export interface Link {
  scene: Scene;
  lang?: Language;
  theme?: string;
  panels?: string;
  /** The playground's open lesson. */
  lesson?: string;
}

const VERSION = 1;
/** Firefox refuses an address of over 2^20 characters. */
export const LONGEST_LINK = 1_000_000;
/** Chat and mail programs cut long links, and half a list of points would still make a map. */
const GUARDED_LENGTH = 500;

const LISTS = ["points", "curves"];
const SETTINGS = ["lang", "theme", "panels"] as const;
const COMMON = [
  ...["v", "algorithm", "speed", "lesson", "length"],
  ...[...PLACES, ...SWITCHES, ...SETTINGS],
];
const ON = ["", "1", "true"];
const OFF = ["0", "false"];

/** The attributes of an element that shows the link. */
export function linkAttributes(link: Link): Fields {
  const fields = new Map([...optionFields(link.scene), ...playbackFields(link.scene)]);
  for (const name of SETTINGS) if (link[name] !== undefined) fields.set(name, link[name]);
  return fields;
}

/** Starts with `#`. Throws if the link would be too long to open. */
export function writeLink(link: Link): string {
  const head = new Map([["v", String(VERSION)]]);
  const fields = linkAttributes(link);
  if (link.lesson !== undefined) fields.set("lesson", link.lesson);
  for (const name of SWITCHES) if (fields.has(name)) fields.set(name, "1");
  for (const name of LISTS) {
    const list = fields.get(name) ?? "";
    if (list.length <= GUARDED_LENGTH) continue;
    checkSize(list, name);
    // The length goes first and the list last, so that a cut anywhere between them shows.
    head.set("length", String(list.length));
    fields.delete(name);
    fields.set(name, list);
  }
  const parameters = new URLSearchParams([...head, ...fields]);
  const query = String(parameters).replace(/%2C|%3B/g, decodeURIComponent);
  checkSize(query);
  return `#${query}`;
}

/** Throws a `WordedError` that names the field at fault. The engine must be loaded. */
export function readLink(hash: string): Link {
  const fields = readFields(hash.replace(/^#/, ""));
  const algorithm = algorithms.find(
    (name) => name === (fields.get("algorithm") ?? "dungeon").trim().toLowerCase(),
  );
  if (!algorithm) throw damage(new WordedError(faults.oneOf("algorithm", algorithms), "algorithm"));
  checkNames(fields, algorithm);
  checkLength(fields, algorithm);
  try {
    checkSettings(fields);
    return {
      scene: sceneOf(fields),
      lang: languageOf(fields),
      theme: fields.get("theme")?.trim().toLowerCase(),
      panels: fields.get("panels"),
      lesson: fields.get("lesson"),
    };
  } catch (error) {
    throw damage(error, algorithm);
  }
}

/** The language that a link asks for, even one that is damaged elsewhere. */
export function linkLanguage(hash: string): Language | undefined {
  return /[#&]lang=(en|ko)\b/i.exec(hash)?.[1]?.toLowerCase() as Language | undefined;
}

/** Words the engine's or the element's refusal as a fault of the link. */
export function damage(error: unknown, algorithm?: Algorithm): WordedError {
  const { option } = Object(error) as { option?: string };
  const words = linkFaults.field(errorText(error, algorithm));
  return new WordedError(words, option && kebabCase(option), { cause: error });
}

function checkSize(query: string, name?: string): void {
  if (query.length <= LONGEST_LINK) return;
  const longest = (a: string, b: string) => (b.length > a.length ? b : a);
  const field = name ?? query.slice(0, LONGEST_LINK).split("&").reduce(longest).split("=")[0] ?? "";
  throw new WordedError(linkFaults.tooLarge(field, LONGEST_LINK), field);
}

function readFields(query: string): Fields {
  checkSize(query);
  const parameters = new URLSearchParams(query);
  // First, since a newer format may mean anything by its other fields.
  const version = parameters.get("v") ?? String(VERSION);
  if (!/^[1-9]\d*$/.test(version)) throw new WordedError(linkFaults.version, "v");
  if (Number(version) > VERSION) throw new WordedError(linkFaults.newer(version, VERSION), "v");
  const fields: Fields = new Map();
  for (const [name, value] of parameters) {
    if (fields.has(name)) throw new WordedError(linkFaults.twice(name), name);
    fields.set(name, value);
  }
  return fields;
}

function checkNames(fields: Fields, algorithm: Algorithm): void {
  const options = optionsOf(algorithm).map(({ name }) => kebabCase(name));
  for (const name of fields.keys()) {
    if (!COMMON.includes(name) && !options.includes(name))
      throw new WordedError(linkFaults.unknown(name, algorithm, options), name);
  }
}

function checkLength(fields: Fields, algorithm: Algorithm): void {
  if (!fields.has("length")) return;
  const name = algorithm === "node-map" ? "curves" : "points";
  if (fields.get("length") !== String(fields.get(name)?.length))
    throw new WordedError(linkFaults.cut(name), name);
}

function sceneOf(fields: Fields): Scene {
  const scene: Scene = readScene(fields, freshSeed());
  effortOf(scene.algorithm, scene.options);
  for (const name of PLACES) {
    // Only a run knows its phases, so the element checks their names.
    const place = fields.get(name);
    if (place) scene[name] = /^\d{1,15}$/.test(place) ? Number(place) : place;
  }
  const speed = Number(fields.get("speed") ?? 1);
  if (speed !== 1) scene.speed = speed;
  for (const name of SWITCHES) {
    const value = fields.get(name) ?? "0";
    if (ON.includes(value)) scene[name] = true;
    else if (!OFF.includes(value)) throw new WordedError(faults.oneOf(name, ["1", "0"]), name);
  }
  return scene;
}

function languageOf(fields: Fields): Language | undefined {
  const tag = fields.get("lang");
  if (tag === undefined) return undefined;
  if (!/^(en|ko)(-\w+)*$/i.test(tag))
    throw new WordedError(faults.oneOf("lang", ["en", "ko"]), "lang");
  return /^ko/i.test(tag) ? "ko" : "en";
}
