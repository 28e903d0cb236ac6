// The embed in a second browser engine.

import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { EMBED_SCRIPT, needTool, serve } from "../support/browser.mjs";

test("the embed draws, steps and plays to the end in Firefox", async (t) => {
  const executablePath = needTool(t, "firefox-esr", "firefox");
  if (!executablePath) return;
  const server = await serve();
  t.after(() => server.close());
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath });
  t.after(() => firefox.close());

  const page = await firefox.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  const tag =
    '<dungeon-scope algorithm="graph" seed="7" count="10" step="20" speed="64" panels="all" lang="en">';
  await page.goto(server.add(`<!doctype html>${EMBED_SCRIPT}${tag}</dungeon-scope>`));
  const seen = await page.$eval("dungeon-scope", async (scope) => {
    await scope.ready;
    const part = (selector) => scope.shadowRoot.querySelector(selector);
    await new Promise(requestAnimationFrame);
    part('[aria-label="Next step"]').click();
    const stepped = scope.step;
    scope.play();
    await new Promise((ended) => scope.addEventListener("end", ended));
    const canvas = part(".picture > canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const colours = new Set(new Uint32Array(data.buffer)).size;
    return {
      stepped,
      left: scope.stepCount - 1 - scope.step,
      colours,
      height: canvas.offsetHeight,
    };
  });
  assert.deepEqual([seen.stepped, seen.left], [21, 0]);
  assert.ok(seen.colours > 10 && seen.height > 200, JSON.stringify(seen));
  assert.deepEqual(errors, []);
});
