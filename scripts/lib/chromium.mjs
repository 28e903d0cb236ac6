import { existsSync } from "node:fs";
import { chromium } from "playwright-core";
import { findProgram } from "./system.mjs";

/** The browser for tests: the CHROMIUM setting, one on PATH, or the one Playwright installed. */
export function findChromium() {
  const downloaded = chromium.executablePath();
  return (
    process.env.CHROMIUM ||
    findProgram("chromium", "chromium-browser", "google-chrome", "google-chrome-stable") ||
    (existsSync(downloaded) ? downloaded : undefined)
  );
}
