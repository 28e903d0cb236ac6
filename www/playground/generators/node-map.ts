import { text } from "../../locales/text.js";
import type { Guide } from "./guide.js";

export const nodeMap: Guide = {
  name: text("Node map", "노드 맵"),
  summary: text("", ""),
  options: {},
  facts: {},
  presets: [],
};
