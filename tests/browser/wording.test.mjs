// Every key that a story records has words in both languages.

import assert from "node:assert/strict";
import { test } from "node:test";
import { EMBED_SCRIPT, useBrowser } from "../support/browser.mjs";
import { importSource } from "../support/source.mjs";

const browser = useBrowser();
const { label, phaseWording, say } = await importSource("locales/stories/index.ts");
const { guides, factsOf } = await importSource("playground/generators/index.ts", "engine/wasm.ts");

const unusual = {
  maze: ['columns="1" rows="1"', 'frontier="cells"'],
  graph: [
    'count="0"',
    'points="0,0 1,0 0,1 1,1 1,0"',
    'super-triangle="1"',
    'super-triangle="9999"',
  ],
  dungeon: ['rooms="1"', 'rooms="2"', 'rooms="40" loop-chance="1"'],
  "node-map": ['nodes="2"', 'nodes="3"', 'nodes="40" curves="4"'],
  "floor-plan": ['rooms="1"', 'rooms="2"', 'rooms="40"'],
};

/** Runs in the page. Keeps a few phrases of each key. */
async function collect() {
  const phrases = {};
  const [labels, lines, options] = [new Set(), new Set(), new Set()];
  const keep = (phrase) => {
    phrases[phrase.key] ??= [];
    if (phrases[phrase.key].length < 200) phrases[phrase.key].push(phrase);
  };
  for (const scope of document.querySelectorAll("dungeon-scope")) {
    await scope.ready;
    const { run } = scope;
    const phases = run.phases();
    for (const name of Object.keys(scope.result.options)) options.add(name);
    for (const key of phases.flatMap((_, phase) => run.legend(phase))) labels.add(key);
    for (let index = 0; index < run.stepCount; index++) {
      const { caption, line, phase } = run.step(index);
      keep(caption);
      lines.add(`${phases[phase].key} ${line}`);
      for (const list of run.lists(index)) {
        labels.add(list.key);
        for (const row of run.rows(index, list.key, list.focus ?? 0, 1)) keep(row.text);
      }
    }
    for (let asked = run.question(0); asked; asked = run.question(asked.step + 1)) {
      [asked.prompt, ...asked.choices.map((choice) => choice.label)].forEach(keep);
    }
  }
  return [Object.values(phrases).flat(), [...labels], [...lines], [...options]];
}

function assertWorded(key, { en, ko }) {
  for (const words of [en, ko]) {
    assert.ok(words && words !== key, `${key} has no words`);
    assert.doesNotMatch(words, /undefined|NaN|\[object/, key);
  }
  assert.doesNotMatch(en, /[가-힣]/, key);
  if (/[a-z]{3}/.test(en)) assert.match(ko, /[가-힣]/, `${key} is not translated`);
}

for (const [algorithm, scenes] of Object.entries(unusual)) {
  test(`${algorithm} is told in English and in Korean`, async () => {
    const tags = ["", ...scenes].flatMap((scene) =>
      [1, 2, 3].map(
        (seed) =>
          `<dungeon-scope algorithm="${algorithm}" seed="${seed}" ${scene}></dungeon-scope>`,
      ),
    );
    const page = await browser.show(EMBED_SCRIPT + tags.join(""));
    const [phrases, labels, lines, options] = await page.evaluate(collect);
    assert.ok(phrases.length > 100);
    for (const phrase of phrases)
      assertWorded(phrase.key, { en: say(phrase, "en"), ko: say(phrase, "ko") });
    for (const key of labels) assertWorded(key, { en: label(key, "en"), ko: label(key, "ko") });
    for (const [phase, line] of lines.map((entry) => entry.split(" "))) {
      const { name, code } = phaseWording(phase);
      assertWorded(phase, name);
      assert.ok(!line || (code[line]?.en && code[line].ko), `${phase} has no line ${line}`);
    }
    const guide = guides[algorithm];
    for (const [name] of factsOf(algorithm, {})) assertWorded(name, guide.facts[name] ?? {});
    for (const name of options.filter((option) => option !== "seed")) {
      assertWorded(name, guide.options[name]?.label ?? {});
    }
    assert.ok(guide.presets.length >= 3);
  });
}
