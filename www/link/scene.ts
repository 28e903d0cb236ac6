/** A scene, and its form as the element's attributes, which is also its form in a link. */

import { formatOption, kebabCase, type Options, optionsOf } from "../engine/options.js";
import type { Algorithm } from "../maps/index.js";

/** A step's number, or a phase's name. */
export type Place = number | string;

/** One map, and the part of its making that is on show. */
export interface Scene {
  algorithm: Algorithm;
  /** In camel case. Those left out have their defaults. */
  options: Options;
  /** Without it, a still scene shows its end and a playing one starts at its beginning. */
  step?: Place;
  from?: Place;
  to?: Place;
  speed?: number;
  autoplay?: boolean;
  loop?: boolean;
  predict?: boolean;
}

/** Attributes by name. A switch that is on has the empty text. */
export type Fields = Map<string, string>;

export const PLACES = ["step", "from", "to"] as const;
export const SWITCHES = ["autoplay", "loop", "predict"] as const;

export function defaultsOf(algorithm: Algorithm): Options {
  const entries = optionsOf(algorithm).map((spec) => [spec.name, spec.default]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Defaults are left out: they are part of format 1, and never change. */
export function optionFields({ algorithm, options }: Scene): Fields {
  const fields: Fields = new Map([["algorithm", algorithm]]);
  for (const { name, rule, default: usual } of optionsOf(algorithm)) {
    const value = options[name];
    if (value === undefined) continue;
    const written = formatOption(rule, value);
    if (usual === undefined || written !== formatOption(rule, usual))
      fields.set(kebabCase(name), written);
  }
  return fields;
}

export function playbackFields(scene: Scene): Fields {
  const fields: Fields = new Map();
  for (const name of PLACES) if (scene[name] !== undefined) fields.set(name, String(scene[name]));
  if (scene.speed !== undefined && scene.speed !== 1) fields.set("speed", String(scene.speed));
  for (const name of SWITCHES) if (scene[name]) fields.set(name, "");
  return fields;
}

/** Gives an element these attributes in place of the `former` ones, touching only what differs. */
export function setFields(element: Element, fields: Fields, former: Iterable<string>): void {
  for (const name of former) if (!fields.has(name)) element.removeAttribute(name);
  for (const [name, value] of fields) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}
