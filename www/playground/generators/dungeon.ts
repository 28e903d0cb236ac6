import { text } from "../../locales/text.js";
import type { Guide } from "./guide.js";

export const dungeon: Guide = {
  name: text("Dungeon", "던전"),
  summary: text("", ""),
  options: {},
  facts: {},
  presets: [],
};
