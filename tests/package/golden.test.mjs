// A seed's map may never change. tests/golden.rs checks the same hashes natively.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { digest } from "../support/digest.mjs";
import { generators } from "../support/generators.mjs";

const cases = JSON.parse(readFileSync(new URL("../fixtures/golden.json", import.meta.url), "utf8"));

for (const [algorithm, generate] of Object.entries(generators)) {
  test(`${algorithm} seeds give their golden maps in wasm`, () => {
    const own = cases.filter((entry) => entry.algorithm === algorithm);
    assert.ok(own.length > 0);
    for (const { options, hash } of own)
      assert.equal(digest(generate(options)), hash, JSON.stringify(options));
  });
}
