/** The bar at the top, and on a phone the one at the bottom. */

import { html, nothing, type TemplateResult } from "lit/html.js";
import { icon, iconButton } from "../../element/icons.js";
import { text } from "../../locales/text.js";
import { algorithms } from "../../maps/index.js";
import type { MenuEntry } from "../context.js";
import { chooseFile } from "../files.js";
import { guides } from "../generators/index.js";
import { labelledButton, pageIcons } from "../icons.js";
import { type Page, THEMES } from "../page.js";
import { optionsShown, phone, toggleFullScreen, toggleOptions } from "../screen.js";
import { openShare } from "../share/dialog.js";
import { words } from "../words.js";
import { openHelp } from "./help.js";

const below = { classes: "tip-below" };

export function header(page: Page): TemplateResult {
  const other = page.say(text("ko", "en")) as "ko" | "en";
  const nextTheme = THEMES[THEMES.indexOf(page.theme) + 1] ?? "auto";
  return html`<header class="top">
    <h1><img src="icon.svg" alt="" width="24" height="24"><span>dungeonscope</span></h1>
    <nav class="tabs" aria-label=${page.say(words.generators)}>${algorithms.map(
      (algorithm) =>
        html`<button type="button" aria-current=${algorithm === page.stage.draft.algorithm}
          @click=${() => page.chooseGenerator(algorithm)}>${page.say(guides[algorithm].name)}</button>`,
    )}</nav>
    ${phone.matches ? nothing : html`<div class="modes">${modeButtons(page)}</div>`}
    <div class="settings">
      <button type="button" class="button quiet" lang=${other}
        @click=${() => page.setLanguage(other)}>${page.say(words.otherLanguage)}</button>
      ${iconButton(pageIcons[page.theme], page.say(words.themes[page.theme]), () => page.setTheme(nextTheme), below)}
      ${phone.matches ? nothing : deskButtons(page)}
    </div>
    ${exportMenu(page)}
    ${labelledButton(pageIcons.share, page.say(words.share), () => openShare(page), { classes: "primary share-button" })}
  </header>`;
}

export function dock(page: Page): TemplateResult {
  const pressed = optionsShown(page);
  return html`<nav class="dock" aria-label=${page.say(words.modes)}>
    ${labelledButton(pageIcons.options, page.say(words.options), () => toggleOptions(page), { pressed })}
    ${labelledButton(pageIcons.dice, page.say(words.newMap), () => page.rollSeed())}
    ${modeButtons(page)}
  </nav>`;
}

function modeButtons(page: Page): unknown {
  return page.features.map((feature) => feature.headerButton?.());
}

function deskButtons(page: Page): TemplateResult {
  const [path, label] = document.fullscreenElement
    ? [pageIcons.shrink, words.leaveFullScreen]
    : [pageIcons.enlarge, words.fullScreen];
  return html`${iconButton(pageIcons.options, page.say(words.options), () => toggleOptions(page), {
    key: "O",
    pressed: optionsShown(page),
    ...below,
  })}
    ${iconButton(pageIcons.keyboard, page.say(words.shortcuts), () => openHelp(page), { key: "?", ...below })}
    ${document.fullscreenEnabled ? iconButton(path, page.say(label), () => toggleFullScreen(page), { key: "F", ...below }) : nothing}`;
}

function exportMenu(page: Page): TemplateResult {
  const entry = (item: MenuEntry) =>
    html`<button type="button" @click=${(event: Event) => {
      (event.target as Element).closest<HTMLElement>("[popover]")?.hidePopover();
      page.attempt(() => item.choose());
    }}><span>${page.say(item.label)}</span><small>${page.say(item.hint)}</small></button>`;
  const open = { label: words.openFile, hint: words.openFileHint, choose: () => chooseFile(page) };
  const groups = [...page.features.map((feature) => feature.exportEntries?.() ?? []), [open]];
  return html`<button type="button" class="button labelled export-button" popovertarget="export-menu"
      >${icon(pageIcons.download)}<span>${page.say(words.export)}</span></button>
    <div id="export-menu" class="menu" popover @keydown=${moveInMenu}>${groups.map((entries) =>
      entries.length > 0 ? html`<div>${entries.map(entry)}</div>` : nothing,
    )}</div>`;
}

function moveInMenu(event: KeyboardEvent): void {
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!move) return;
  const entries = [...(event.currentTarget as Element).querySelectorAll("button")];
  entries.at((entries.indexOf(event.target as HTMLButtonElement) + move) % entries.length)?.focus();
  event.preventDefault();
}
