import { html, nothing, render } from "lit/html.js";
import { guides } from "../generators/index.js";
import type { Page } from "../page.js";
import { optionsShown, phone } from "../screen.js";
import { words } from "../words.js";
import { dock, header } from "./header.js";
import { optionsPanel } from "./options.js";

export function renderPage(page: Page): void {
  const { language, dialog, sheet } = page;
  const messages = page.messages.render(language);
  const sidebar = !sheet.content && optionsShown(page);
  document.title = `${page.say(guides[page.stage.draft.algorithm].name)} · dungeonscope`;
  render(
    html`${header(page)}
      <main data-drop=${page.say(words.drop)}>${page.scope}</main>
      ${phone.matches ? nothing : html`<aside class="sidebar" aria-label=${page.say(words.options)} ?hidden=${!sidebar}>${optionsPanel(page)}</aside>`}
      ${sheet.render(language)}
      ${phone.matches ? dock(page) : nothing}
      ${dialog.content ? dialog.render(language, messages) : messages}`,
    document.body,
  );
}
