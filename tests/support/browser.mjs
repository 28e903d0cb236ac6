// Real Chromium on the built files, served on loopback.
//
//   const browser = useBrowser();
//   test("plays", async () => {
//     const page = await browser.open("/site/index.html#algorithm=maze", { colorScheme: "dark" });
//     const post = await browser.show(`${EMBED_SCRIPT}<dungeon-scope></dungeon-scope>`);
//     assert.deepEqual(page.errors, []);
//   });

import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, afterEach, before, beforeEach } from "node:test";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { findChromium } from "../../scripts/lib/chromium.mjs";
import { findProgram, root } from "../../scripts/lib/system.mjs";

export { root };
export const dist = join(root, "dist");
export const EMBED_SCRIPT = '<script src="/dungeonscope.js"></script>';

/** Serves a folder. `add(body, headers)` serves one more page and returns its address. */
export async function serve(folder = dist) {
  const files = sirv(folder, { dev: true });
  const pages = new Map();
  const server = createServer((request, response) => {
    const page = pages.get(request.url.split("?")[0]);
    if (page) response.writeHead(200, page.headers).end(page.body);
    // Browsers ask for this unbidden, and log an error when it is missing.
    else if (request.url === "/favicon.ico") response.writeHead(204).end();
    else files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    add(body, headers = {}) {
      const path = `/page-${pages.size}.html`;
      pages.set(path, {
        body,
        headers: { "content-type": "text/html; charset=utf-8", ...headers },
      });
      return origin + path;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** Starts Chromium and a server for dist/. Test files call `useBrowser` instead. */
export async function startBrowser() {
  const instance = await chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
  });
  const server = await serve();

  /**
   * Opens a path under dist/, or a whole address, in a fresh profile. The options are those of
   * Playwright's `newContext`, and `initScript`, which runs before the page's own scripts.
   * `page.errors` collects console errors and uncaught exceptions.
   */
  async function open(address, { initScript, ...options } = {}) {
    const viewport = { width: 1440, height: 900 };
    const context = await instance.newContext({ viewport, locale: "en-US", ...options });
    if (initScript) await context.addInitScript(initScript);
    const page = await context.newPage();
    page.errors = [];
    page.on("pageerror", (error) => page.errors.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error") page.errors.push(message.text());
    });
    await page.goto(new URL(address, server.origin).href);
    return page;
  }

  return {
    instance,
    origin: server.origin,
    add: server.add,
    open,
    /** Opens this HTML as a page of its own, sent with any `headers`. */
    show(html, { headers, ...options } = {}) {
      const viewport = '<meta name="viewport" content="width=device-width">';
      const whole = /^\s*<!doctype/i.test(html) ? html : `<!doctype html>${viewport}${html}`;
      return open(server.add(whole, headers), options);
    },
    async close() {
      await instance.close();
      server.close();
    },
  };
}

/** One browser for the calling test file. A page closes with the test that opened it. */
export function useBrowser() {
  const browser = {};
  const openBefore = [];
  before(async () => Object.assign(browser, await startBrowser()));
  beforeEach(() => openBefore.push(browser.instance.contexts()));
  afterEach(() => {
    const kept = openBefore.pop();
    const opened = browser.instance.contexts().filter((context) => !kept.includes(context));
    return Promise.all(opened.map((context) => context.close()));
  });
  after(() => browser.close());
  return browser;
}

/**
 * The path of a program that only some tests need. If it is missing, this skips the test and
 * returns nothing; in CI it fails the test instead.
 *
 *   const firefox = needTool(t, "firefox-esr", "firefox");
 *   if (!firefox) return;
 */
export function needTool(t, ...names) {
  const path = findProgram(...names);
  if (path) return path;
  const message = `${names.join(" or ")} is not on PATH`;
  if (process.env.CI === "true") throw new Error(message);
  t.skip(message);
}
