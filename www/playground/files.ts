/** Files that are dropped, pasted or chosen go to the first feature that knows them. */

import type { Page } from "./page.js";
import { words } from "./words.js";

function openFile(page: Page, file: File | undefined): void {
  if (!file) return;
  page.attempt(async () => {
    for (const feature of page.features) if (await feature.openFile?.(file)) return;
    page.notify(words.unknownFile(file.name), "error");
  });
}

export function chooseFile(page: Page): void {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  input.addEventListener("change", () => openFile(page, input.files?.[0]));
  input.click();
}

export function watchFiles(page: Page): void {
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files") ?? false;
  const invite = (shown: boolean) => document.body.classList.toggle("dropping", shown);
  addEventListener("dragover", (event) => {
    if (invite(hasFiles(event))) event.preventDefault();
  });
  addEventListener("dragleave", () => invite(false));
  addEventListener("drop", (event) => {
    invite(false);
    if (!hasFiles(event) || event.defaultPrevented) return;
    event.preventDefault();
    openFile(page, event.dataTransfer?.files[0]);
  });
  addEventListener("paste", ({ clipboardData, defaultPrevented }) => {
    // A spreadsheet puts a picture of its cells beside their text.
    const file = [...(clipboardData?.files ?? [])].find(({ type }) => !type.startsWith("image/"));
    if (!defaultPrevented) openFile(page, file);
  });
}
