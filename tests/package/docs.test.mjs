// The manual is true. Its Rust runs in install.test.mjs, and its HTML in ../browser/docs.test.mjs.

import assert from "node:assert/strict";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { output, root } from "../../scripts/lib/system.mjs";
import { pages, snippets } from "../support/docs.mjs";
import { generators } from "../support/generators.mjs";
import { importSource } from "../support/source.mjs";

test("JavaScript snippets run", async (t) => {
  const cwd = fs.mkdtempSync(join(tmpdir(), "dungeonscope-docs-"));
  t.after(() => fs.rmSync(cwd, { recursive: true }));
  fs.mkdirSync(join(cwd, "node_modules"));
  fs.symlinkSync(root, join(cwd, "node_modules", "dungeonscope"), "junction");
  assert.notEqual(snippets("js").length, 0);
  for (const { name, code } of snippets("js")) {
    await t.test(name, async () => {
      fs.writeFileSync(join(cwd, "snippet.mjs"), code);
      const printed = await output(process.execPath, ["snippet.mjs"], { cwd });
      // A comment that starts with an arrow says what its line prints.
      for (const [, line] of code.matchAll(/\/\/ => (.*)/g))
        assert.ok(printed.split(/\r?\n/).includes(line), line);
    });
  }
});

test("links between pages lead somewhere", () => {
  for (const { path, text } of pages) {
    for (const [, target] of text.matchAll(/\]\((?!\w+:|#)([^)#]+)[^)]*\)/g)) {
      assert.ok(fs.existsSync(join(root, dirname(path), target)), `${path} links to ${target}`);
    }
  }
});

/** What an option accepts, in the words of its own refusal. */
function accepted(generate, name) {
  try {
    generate({ [name]: null });
  } catch ({ message }) {
    return message.replace(`${name} must be `, "");
  }
}

function optionTable(generate, { summary, options }) {
  const defaults = generate().options;
  const rows = Object.entries(options).map(([name, { hint }]) => {
    const usual = name in defaults ? `\`${JSON.stringify(defaults[name])}\`` : "";
    return `| \`${name}\` | ${usual} | ${accepted(generate, name)} | ${hint.en} |\n`;
  });
  return `${summary.en}\n\n| Option | Default | Accepts | Meaning |\n|---|---|---|---|\n${rows.join("")}`;
}

test("docs/options.md has the engine's tables (set UPDATE_DOCS=1 to write them)", async () => {
  const { guides } = await importSource("playground/generators/index.ts");
  const path = join(root, "docs", "options.md");
  const [introduction] = fs.readFileSync(path, "utf8").split("\n## ");
  const sections = Object.entries(generators).map(
    ([algorithm, generate]) => `\n## ${algorithm}\n\n${optionTable(generate, guides[algorithm])}`,
  );
  const expected = introduction + sections.join("");
  if (process.env.UPDATE_DOCS) fs.writeFileSync(path, expected);
  assert.equal(fs.readFileSync(path, "utf8"), expected);
});
