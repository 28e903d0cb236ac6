// The Share dialog: what it copies is pasted into a page, and must show the same scene.

import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { dist, serve, useBrowser } from "../support/browser.mjs";
import { driveWhenShown, openPlayground } from "../support/playground.mjs";

const browser = useBrowser();
const SCENE = "algorithm=graph&seed=7&points=0,0+9,1+4,7.25+5,-3+1e-7,4&loop-chance=0.5&step=12";
const HOSTILE = `"'><img src=x onerror=window.struck=1></script><script>window.struck=1</script>{{x}}`;

async function openShare(fields, options) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const { page } = await openPlayground(browser, fields, { permissions, ...options });
  await page.click(".share-button");
  return page;
}

const way = (page, name) => page.locator(`[aria-labelledby=share-${name}][role=group]`);

async function copy(page, name, button = "Copy") {
  await way(page, name).getByRole("button", { name: button, exact: true }).click();
  await way(page, name).getByText("Copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** What the first element of a page or frame shows. */
async function sceneIn(page) {
  await page.waitForFunction(() => document.querySelector("dungeon-scope")?.run);
  return page.evaluate(() => {
    const { step, caption, result } = document.querySelector("dungeon-scope");
    return JSON.stringify({ step, caption, result });
  });
}

/** A post on a host of its own, in an encoding of its own. */
async function paste(t, html) {
  const blog = await serve();
  t.after(() => blog.close());
  const headers = { "content-type": "text/html; charset=euc-kr" };
  return browser.open(blog.add(`<!doctype html><h1>A post</h1>${html}`, headers));
}

test("the link, the script and the iframe each show the scene on another site", async (t) => {
  const page = await openShare(SCENE);
  const scene = await sceneIn(page);
  const linked = await browser.open(await copy(page, "link"));
  const scripted = await paste(t, await copy(page, "script"));
  const framed = await paste(t, await copy(page, "iframe"));
  const alone = await browser.open(await copy(page, "iframe", "Copy address"));
  for (const shown of [linked, scripted, framed.frames()[1], alone]) {
    assert.equal(await sceneIn(shown), scene);
  }
  const spills = () => document.documentElement.scrollHeight > innerHeight;
  assert.equal(await framed.frames()[1].evaluate(spills), false);
  for (const { errors } of [page, linked, scripted, framed, alone]) assert.deepEqual(errors, []);
});

test("the standalone HTML works pasted into a page, and as a file with no network", async (t) => {
  const page = await openShare(SCENE);
  const scene = await sceneIn(page);
  // CodePen puts its HTML pane inside a body of its own.
  const pen = await browser.show(`<body>${await copy(page, "standalone")}</body>`);
  assert.equal(await sceneIn(pen), scene);

  const folder = await mkdtemp(join(tmpdir(), "dungeonscope-"));
  t.after(() => rm(folder, { recursive: true }));
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    way(page, "standalone").getByText("Download").click(),
  ]);
  assert.equal(download.suggestedFilename(), "graph-7.html");
  await download.saveAs(join(folder, "map.html"));
  const file = await browser.open(pathToFileURL(join(folder, "map.html")).href, { offline: true });
  assert.equal(await sceneIn(file), scene);
  assert.deepEqual([...pen.errors, ...file.errors], []);
});

test("a playground opened as a file still makes the standalone HTML", async () => {
  const site = pathToFileURL(join(dist, "site", "index.html")).href;
  const page = await openShare(SCENE, { site });
  const pasted = await browser.show(await copy(page, "standalone"));
  assert.equal(await sceneIn(pasted), await sceneIn(page));
});

test("the author's choices reach the preview and the post", async (t) => {
  const page = await openShare("algorithm=graph&seed=7&count=6");
  const dialog = page.locator("dialog");
  const select = (name, label) =>
    dialog.locator(".share-selects").getByRole("combobox", { name }).selectOption({ label });
  await select("From", "Prune");
  await select(/^To/, "Prune");
  await select("Theme", "Dark");
  await select("Speed", "4×");
  await dialog.getByRole("checkbox", { name: "Loop" }).check();
  await dialog.getByRole("checkbox", { name: "Legend" }).uncheck();

  const post = await driveWhenShown(await paste(t, await copy(page, "script")));
  const state = (element) => ({
    ...Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
    playing: element.playing,
    phase: element.run.phases()[element.run.step(element.step).phase].key,
  });
  const expected = {
    ...{ algorithm: "graph", seed: "7", count: "6", from: "prune", to: "prune", speed: "4" },
    ...{ autoplay: "", loop: "", lang: "en", theme: "dark", panels: "caption controls" },
    ...{ playing: true, phase: "graph.prune" },
  };
  assert.deepEqual(await post.do(state), expected);
  assert.deepEqual(await dialog.locator("dungeon-scope").evaluate(state), expected);
});

test("on localhost it asks for the public address, checks it and remembers it", async () => {
  const page = await openShare(SCENE);
  const field = page.getByLabel("Public address");
  await field.fill("javascript:alert(1)");
  assert.match(await page.innerText("#share-address-note"), /must be a web address/);
  assert.doesNotMatch(await copy(page, "link"), /javascript/);

  await field.fill("example.com/maps/index.html");
  assert.match(await copy(page, "script"), /^<script src="https:\/\/example.com\/maps\/dungeon/);
  assert.match(await copy(page, "iframe"), /src="https:\/\/example.com\/maps\/embed.html#v=1&/);
  await page.reload();
  await page.click(".share-button");
  assert.match(await copy(page, "link"), /^https:\/\/example.com\/maps\/index.html#v=1&/);
});

test("on a public host it uses that host, and does not ask", async () => {
  const page = await browser.open("about:blank");
  await page.route("**/*", (route) => {
    const name = new URL(route.request().url()).pathname.split("/").at(-1);
    return route.fulfill({ path: join(dist, "site", name) });
  });
  await page.goto(`https://maps.example/a/b/index.html#${SCENE}`);
  await driveWhenShown(page);
  await page.click(".share-button");
  const snippet = await way(page, "script").locator("textarea").inputValue();
  assert.ok(snippet.startsWith('<script src="https://maps.example/a/b/dungeonscope.js">'));
  assert.equal(await page.getByLabel("Public address").count(), 0);
});

test("markup in a link stays text, in both pages", async () => {
  const markup = encodeURIComponent(HOSTILE);
  const { page } = await openPlayground(browser, SCENE);
  const embed = await browser.open("/site/embed.html");
  for (const shown of [page, embed]) {
    for (const name of ["algorithm", "seed", "step", "theme", "panels", "lang"]) {
      await shown.evaluate((hash) => location.assign(hash), `#${name}=${markup}`);
      await shown.getByText(`${name} must be`).first().waitFor();
    }
    await shown.evaluate((hash) => location.assign(hash), `#${markup}=1`);
    await shown.getByText(`"'><img src=x`).waitFor();
    assert.equal(await shown.locator("img[src=x]").count(), 0);
    assert.deepEqual([await shown.evaluate("window.struck"), shown.errors], [undefined, []]);
  }
});

test("markup in the public address stays inside its attribute", async () => {
  const page = await openShare("algorithm=maze&seed=7");
  await page.getByLabel("Public address").fill(`https://example.com/&lt;${HOSTILE}`);
  const site = (await copy(page, "link")).replace(/index\.html.*/, "");
  const html = (await copy(page, "script")) + (await copy(page, "iframe"));
  assert.doesNotMatch(html, /[{}]/);
  const tags = await page.evaluate((text) => {
    const parsed = new DOMParser().parseFromString(`<body>${text}`, "text/html");
    return [...parsed.body.querySelectorAll("*")].map((tag) => [
      tag.localName,
      (tag.src ?? tag.href)?.replace(/#.*/, ""),
    ]);
  }, html);
  assert.deepEqual(tags, [
    ["script", `${site}dungeonscope.js`],
    ["dungeon-scope", undefined],
    ["a", `${site}index.html`],
    ["iframe", `${site}embed.html`],
  ]);
});

test("Make a picture goes on to the picture dialog, with the range", async () => {
  const page = await openShare("algorithm=graph&seed=7&count=6&from=4&to=20");
  await page.getByText("Make a picture").click();
  const range = [await page.inputValue("[name=from]"), await page.inputValue("[name=to]")];
  assert.deepEqual(range, ["4", "20"]);
});
