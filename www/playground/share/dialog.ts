import { html } from "lit";
import type { Page } from "../page.js";
import { words } from "../words.js";

export function openShare(page: Page): void {
  page.openDialog({
    title: words.share,
    render: () => html`<input type="text" readonly .value=${location.href}>`,
  });
}
