// The npm package and the crate, installed outside the checkout as a user would.

import assert from "node:assert/strict";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build, createServer } from "vite";
import { generateMaze, importMap, init } from "../../dist/index.js";
import { runTool } from "../../scripts/lib/packages.mjs";
import { npm, output } from "../../scripts/lib/system.mjs";
import { dist, needTool, root, serve, useBrowser } from "../support/browser.mjs";
import { snippets } from "../support/docs.mjs";
import { generators } from "../support/generators.mjs";

const browser = useBrowser();
const scratch = mkdtempSync(join(tmpdir(), "dungeonscope-"));
after(() => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));

// Kept between runs, so that only our own crate compiles again. It is not the checkout's own
// target folder, where cargo would take a copy's build for the checkout's.
const env = { ...process.env, CARGO_TARGET_DIR: join(root, "target", "install-tests") };

await init();
const MAZE = { seed: 7, columns: 5, rows: 4 };
const expectedDoors = generateMaze(MAZE).doors.join();

const APP = {
  "package.json": '{ "private": true, "type": "module" }',
  "server.js": `
    import "dungeonscope/element";
    import { generateMaze, importMap, init } from "dungeonscope";
    await init();
    if ("customElements" in globalThis) throw new Error("the element left a global behind");
    console.log(generateMaze(${JSON.stringify(MAZE)}).doors.join());`,
  "index.html": `<!doctype html><link rel="icon" href="data:,">
    <dungeon-scope algorithm="maze" seed="7" columns="5" rows="4"></dungeon-scope>
    <script type="module" src="/main.js"></script>`,
  "main.js": `
    import "dungeonscope/element";
    import { generateMaze, importMap, init } from "dungeonscope";
    init().then(() => { window.doors = generateMaze(${JSON.stringify(MAZE)}).doors.join(); });`,
  "typed.ts": `
    import "dungeonscope/element";
    import { generateMaze, init, parsePoints } from "dungeonscope";
    await init();
    export const doors: Uint8Array = generateMaze({ seed: 7 }).doors;
    export const points: Float64Array = parsePoints("1,2");
    export const steps: number = document.createElement("dungeon-scope").stepCount;
    // @ts-expect-error
    generateMaze({ seed: "seven" });`,
  "tsconfig.json": JSON.stringify({
    compilerOptions: { strict: true, module: "nodenext", target: "es2022", noEmit: true },
    files: ["typed.ts"],
  }),
};

function writeProject(name, files) {
  const folder = join(scratch, name);
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

/** A git repository of the checkout as it is now, changes and all. */
async function snapshot(name) {
  const cwd = join(scratch, name);
  const listed = await output("git", ["ls-files", "-z", "-co", "--exclude-standard"]);
  for (const path of listed.split("\0").filter((path) => path && existsSync(join(root, path)))) {
    cpSync(join(root, path), join(cwd, path));
  }
  const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"];
  const git = (...args) =>
    output("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], { cwd });
  await git("init", "--quiet");
  await git("add", "--all");
  await git("commit", "--quiet", "--message", "Snapshot");
  return cwd;
}

async function assertPlays(address) {
  const page = await browser.open(address);
  await page.waitForFunction(() => window.doors);
  const shown = await page.$eval("dungeon-scope", async (element) => {
    await element.ready;
    return [window.doors, element.result.doors.join()];
  });
  assert.deepEqual(shown, [expectedDoors, expectedDoors]);
  await page.locator("dungeon-scope canvas").first().waitFor({ state: "visible" });
  assert.deepEqual(page.errors, []);
}

async function installAndUse(t, name, source) {
  const app = writeProject(name, APP);
  const install = npm("install", "--prefer-offline", "--no-audit", "--no-fund", source);
  await output(...install, { cwd: app, env });

  await t.test("makes maps in Node, where the element is harmless", async () => {
    assert.equal(
      (await output(process.execPath, ["server.js"], { cwd: app })).trim(),
      expectedDoors,
    );
  });
  await t.test("has types", () => runTool("typescript", "tsc", ["--project", app]));
  await t.test("plays in Vite's dev server", async (t) => {
    const address = { host: "127.0.0.1", port: 0 };
    const server = await createServer({ root: app, logLevel: "warn", server: address });
    t.after(() => server.close());
    await server.listen();
    await assertPlays(server.resolvedUrls.local[0]);
  });
  await t.test("plays in Vite's build", async (t) => {
    await build({ root: app, logLevel: "error" });
    const server = await serve(join(app, "dist"));
    t.after(() => server.close());
    await assertPlays(server.origin);
  });
}

/** These tests list the checkout's files with git, which a downloaded archive cannot do. */
function inGitCheckout(t) {
  if (!needTool(t, "git")) return false;
  if (existsSync(join(root, ".git")) || process.env.CI === "true") return true;
  t.skip("this is not a git checkout");
  return false;
}

test("the package, from a tarball", async (t) => {
  if (!inGitCheckout(t)) return;
  // Packs the build under test. The next test is the one that runs `prepare`.
  const cwd = await snapshot("packed");
  cpSync(dist, join(cwd, "dist"), { recursive: true });
  await output(...npm("pkg", "delete", "scripts.prepare"), { cwd });
  const tarball = (await output(...npm("pack", "--silent"), { cwd })).trim();
  await installAndUse(t, "tarball-app", join(cwd, tarball));
});

test("the package, from a git URL", async (t) => {
  if (!inGitCheckout(t)) return;
  await installAndUse(t, "git-app", `git+${pathToFileURL(await snapshot("npm-source"))}`);
});

test("the crate builds from `cargo package`, and its example runs", async (t) => {
  if (!inGitCheckout(t)) return;
  const cwd = await snapshot("crate");
  await output("cargo", ["package", "--quiet", "--locked"], { cwd, env });
  const files = (await output("cargo", ["package", "--list"], { cwd, env })).split(/\r?\n/);
  assert.ok(files.includes("LICENSE"));
  const example = ["run", "--quiet", "--example", "export_dungeon", "--", "exported"];
  await output("cargo", example, { cwd, env });
  const written = readFileSync(join(cwd, "exported", "dungeon.tmx"), "utf8");
  assert.deepEqual(importMap(written), generators.dungeon({ seed: 7, rooms: 8 }));
  assert.deepEqual(
    files.filter((path) => /^(www|tests|scripts|docs)\b/.test(path)),
    [],
  );
});

test("the crate, as a git dependency, makes the same maze with no browser crate", async (t) => {
  if (!inGitCheckout(t)) return;
  const manual = snippets("rust");
  const cwd = writeProject("game", {
    "Cargo.toml": `
      [package]
      name = "game"
      edition = "2024"
      [dependencies]
      dungeonscope = { git = "${pathToFileURL(await snapshot("crate-source"))}" }`,
    "src/main.rs": `
      use dungeonscope::{MazeOptions, generate_maze};
      fn main() {
          let options = MazeOptions { seed: 7, columns: 5, rows: 4, ..Default::default() };
          print!("{:?}", generate_maze(&options).unwrap().doors);
      }`,
    ...Object.fromEntries(manual.map(({ code }, index) => [`examples/doc${index}.rs`, code])),
  });
  const doors = JSON.parse(await output("cargo", ["run", "--quiet"], { cwd, env }));
  assert.equal(doors.join(), expectedDoors);
  assert.doesNotMatch(await output("cargo", ["tree"], { cwd, env }), /wasm-bindgen|web-sys|js-sys/);
  for (const [index, { name }] of manual.entries()) {
    const run = ["run", "--quiet", "--example", `doc${index}`];
    await t.test(`runs ${name}`, () => output("cargo", run, { cwd, env }));
  }
});
