import type { Options } from "../../engine/options.js";
import type { Text } from "../../locales/text.js";

/** What the playground says about one generator. The embed carries none of it. */
export interface Guide {
  name: Text;
  /** One sentence on what it makes, and how. */
  summary: Text;
  /** By option name, `seed` aside. `words` names the values of a choice. */
  options: Record<string, { label: Text; hint: Text; words?: Record<string, Text> }>;
  /** By the names that `Run.facts()` gives. */
  facts: Record<string, Text>;
  presets: { name: Text; options: Options }[];
}
