// Drives the playground.

import assert from "node:assert/strict";
import axe from "axe-core";
import { drive, frames } from "./element.mjs";

export const SITE = "/site/index.html";

/** Waits for the first map of a page that makes its own element. */
export async function driveWhenShown(page) {
  await page.waitForFunction(() => document.querySelector("dungeon-scope")?.run);
  const scope = await drive(page);
  await scope.settle();
  return scope;
}

/**
 * Opens the playground on a link's fields, and returns its element as `drive` does.
 * `long` is for a recording that waits for a click.
 */
export async function openPlayground(browser, fields, { site = SITE, long, ...options } = {}) {
  const page = await browser.open(fields ? `${site}#v=1&${fields}` : site, options);
  if (long) await page.click(".notice button");
  return driveWhenShown(page);
}

/** Waits until the address bar has these fields, and lacks those that are null. Its writes are paced. */
export function addressHas(page, fields) {
  return page.waitForFunction(
    (wanted) =>
      Object.entries(wanted).every(
        ([name, value]) =>
          new URLSearchParams(location.hash.slice(1)).get(name) === (value?.toString() ?? null),
      ),
    fields,
  );
}

export async function drop(page, name, content) {
  await page.evaluate(
    ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [name, [...Buffer.from(content)]],
  );
}

export async function assertAccessible(page, state) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  await frames(page);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
    [],
    state,
  );
}
