/** What the player takes from its page and its reader: language, theme, colours and motion. */

import { defaultPalette } from "../engine/index.js";
import type { Palette } from "../engine/run.js";
import type { Language } from "../locales/text.js";

const DARK = "(prefers-color-scheme: dark)";
const REDUCED_MOTION = "(prefers-reduced-motion: reduce)";

/** The nearest `lang`, through any shadow roots. */
function declaredLanguage(element: Element): string {
  const root = element.getRootNode();
  const declared = element.closest("[lang]")?.getAttribute("lang");
  return declared || (root instanceof ShadowRoot ? declaredLanguage(root.host) : "");
}

export function languageOf(host: Element): Language {
  const wishes = [declaredLanguage(host), ...navigator.languages];
  const known = wishes.find((tag) => /^(en|ko)\b/i.test(tag));
  return /^ko/i.test(known ?? "") ? "ko" : "en";
}

export function isDark(host: Element): boolean {
  const theme = host.getAttribute("theme");
  return theme === "dark" || (theme !== "light" && matchMedia(DARK).matches);
}

export function reducesMotion(): boolean {
  return matchMedia(REDUCED_MOTION).matches;
}

/**
 * The default inks, under any `--ds-<ink>`. The probe is an unseen element that resolves what a
 * canvas cannot read, such as `light-dark()`. Its shadow names every variable and has a
 * transition, which is the one way to hear that the page has changed a variable.
 */
export function readPalette(host: Element, probe: HTMLElement): Palette {
  const dark = isDark(host);
  const palette = defaultPalette(dark);
  const inks = Object.keys(palette);
  probe.style.colorScheme = dark ? "dark" : "light";
  probe.style.boxShadow = inks.map((ink) => `0 0 var(--ds-${ink}, #0000)`).join();
  const style = getComputedStyle(probe);
  for (const ink of inks) {
    const colour = style.getPropertyValue(`--ds-${ink}`);
    if (!CSS.supports("color", colour)) continue;
    probe.style.color = colour;
    palette[ink] = style.color;
  }
  return palette;
}

/** Calls `changed` when any of the above may have, until the signal. */
export function watchSurroundings(
  probe: HTMLElement,
  changed: () => void,
  signal: AbortSignal,
): void {
  for (const query of [DARK, REDUCED_MOTION]) {
    matchMedia(query).addEventListener("change", changed, { signal });
  }
  probe.addEventListener("transitionend", changed, { signal });
  const languages = new MutationObserver(changed);
  languages.observe(document, { subtree: true, attributeFilter: ["lang"] });
  signal.addEventListener("abort", () => languages.disconnect());
}
