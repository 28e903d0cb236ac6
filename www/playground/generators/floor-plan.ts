import { text } from "../../locales/text.js";
import type { Guide } from "./guide.js";

export const floorPlan: Guide = {
  name: text("Floor plan", "층 배치"),
  summary: text("", ""),
  options: {},
  facts: {},
  presets: [],
};
