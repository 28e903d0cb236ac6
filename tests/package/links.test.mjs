// Links: their format, and seeded properties. Set LINK_RUNS to fuzz for longer.

import assert from "node:assert/strict";
import { test } from "node:test";
import { RNG } from "rot-js";
import { generators } from "../support/generators.mjs";
import { importSource } from "../support/source.mjs";

const { readLink, writeLink, LONGEST_LINK, defaultsOf, optionsOf, effortOf, isLocal, siteOf } =
  await importSource(
    ...["link/link.ts", "link/scene.ts", "link/site.ts", "engine/options.ts", "engine/index.ts"],
  );

const RUNS = Number(process.env.LINK_RUNS ?? 1000);

const pick = (...items) => RNG.getItem(items);
const between = (low, high) => RNG.getUniformInt(low, high);
const list = (most, make) => Array.from({ length: between(2, most) }, make);
const pair = () => [0, 0].map(() => pick(between(0, 999), RNG.getUniform() * 10 ** between(-9, 3)));

function randomValue({ rule, slider = rule }) {
  const { min, max } = slider;
  const number = () => min + RNG.getUniform() * (max - min);
  return {
    integer: () => between(min, max),
    number,
    numberOrWord: () => pick(rule.word, number()),
    choice: () => pick(...rule.words),
    cell: () => [between(0, 3), between(0, 3)],
    points: () => list(60, pair),
    curves: () =>
      pick(
        between(min, max),
        list(9, () => list(4, pair)),
      ),
  }[rule.kind]();
}

/** Some of the fields, as the playground would hold them. */
function some(fields) {
  return Object.fromEntries(Object.entries(fields).filter(() => pick(true, false)));
}

function randomLink() {
  const algorithm = pick(...Object.keys(generators));
  const values = optionsOf(algorithm).map((spec) => [spec.name, randomValue(spec)]);
  const options = { ...some(Object.fromEntries(values)), seed: between(0, 2 ** 32 - 1) };
  try {
    effortOf(algorithm, options);
  } catch {
    return randomLink();
  }
  const place = () => pick(between(0, 9999), "prune", "done");
  const playback = { step: place(), from: place(), to: place(), speed: pick(1 / 3, 2, 64) };
  return {
    scene: {
      algorithm,
      options,
      ...some({ ...playback, autoplay: true, loop: true, predict: true }),
    },
    ...some({
      lang: pick("en", "ko"),
      theme: pick("light", "dark"),
      panels: pick("none", "code data"),
      lesson: pick("empty-circle.2", '"><b>&v=2#%+ 외접원'),
    }),
  };
}

/** With the defaults filled in, and nothing undefined. */
function completed({ scene, ...rest }) {
  const options = { ...defaultsOf(scene.algorithm), ...scene.options };
  return JSON.parse(JSON.stringify({ ...rest, scene: { ...scene, options } }));
}

const SCRAPS = [
  ..."&=#%+,;.-e0 9?\0\ud800한<",
  ...["%00", "%E0%A4", "%ED%A0%80", "NaN", "Infinity", "1e999", "-0", "0x10", "4294967296"],
  ...["9".repeat(400), "__proto__", "constructor", "&v=", "&length=", "&points=", "&curves="],
  ...["&start=", "&seed=", "&speed=", "&step=", "&lang=", "&panels=", "&theme=", "&loop", "$&"],
];

function damaged(hash) {
  const at = between(1, Math.min(hash.length, pick(150, hash.length)));
  const [before, after] = [hash.slice(0, at), hash.slice(at)];
  return pick(
    before,
    before + pick(...SCRAPS) + after,
    before + after.slice(between(1, 9)),
    before + after.replace(/=[^&]*/, () => `=${pick("", ...SCRAPS)}`),
    before + after.slice(0, 20) + after,
  );
}

test("a link gives back what was written, to the last bit, and a browser leaves it as it is", () => {
  RNG.setSeed(1);
  for (let run = 0; run < RUNS; run++) {
    const link = randomLink();
    const hash = writeLink(link);
    assert.deepEqual(completed(readLink(hash)), completed(link), hash);
    assert.equal(new URL(hash, "https://example.com/").hash, hash);
  }
});

test("a damaged link is refused by field in both languages, or is a link in its own right", () => {
  RNG.setSeed(2);
  let refusals = 0;
  for (let run = 0; run < RUNS; run++) {
    let hash = writeLink(randomLink());
    for (let hit = between(1, 3); hit > 0; hit--) hash = damaged(hash);
    let link;
    try {
      link = readLink(hash);
    } catch ({ option, text, stack }) {
      refusals++;
      const report = `${hash}\n${stack}\n${text?.ko}`;
      assert.equal(typeof option, "string", report);
      for (const words of [text.en, text.ko]) {
        assert.ok(words.includes(option.slice(0, 40)) && words.length < 400, report);
      }
      assert.doesNotMatch(text.ko, /\bmust\b/, report);
      continue;
    }
    assert.deepEqual(completed(readLink(writeLink(link))), completed(link), hash);
  }
  assert.ok(refusals > RUNS / 2 && refusals < RUNS);
});

test("the normal speed reads as no speed, which is how it is written", () => {
  assert.deepEqual(readLink("#seed=1&speed=1"), readLink("#seed=1"));
});

test("a long list that is cut anywhere is refused", () => {
  const points = Array.from({ length: 90 }, (_, index) => [index, index * index]);
  const hash = writeLink({ scene: { algorithm: "graph", options: { seed: 1, points }, step: 4 } });
  for (let end = "#v=1&l".length; end < hash.length; end++) {
    assert.throws(() => readLink(hash.slice(0, end)), /damaged/, hash.slice(0, end));
  }
});

for (const [hash, option, message] of [
  ["#v=2&algorithm=cave", "v", /newer dungeonscope: it has v=2/],
  ["#v=one", "v", /v must be a whole number/],
  ["#algorithm=cave", "algorithm", /must be one of maze, graph/],
  ["#algorithm=maze&rooms=3", "rooms", /"rooms" is not a field. The options of maze are seed/],
  ["#seed=1&seed=2", "seed", /given twice/],
  ["#seed=4294967296", "seed", /0 to 4294967295/],
  ["#algorithm=graph&loop-chance=2", "loop-chance", /loop-chance must be/],
  ["#algorithm=graph&count=1e12", "count", /count must be/],
  ["#algorithm=graph&points=1,2+3", "points", /points/],
  ["#speed=0", "speed", /above 0/],
  ["#loop=maybe", "loop", /1, 0/],
  ["#lang=fr", "lang", /en, ko/],
]) {
  test(`${hash} names ${option}`, () => assert.throws(() => readLink(hash), { option, message }));
}

test("a link over the limit is neither written nor read", () => {
  const fault = { option: "points", message: /at most 1,000,000 characters/ };
  const points = Array(LONGEST_LINK / 4 + 1).fill([1, 2]);
  assert.throws(() => writeLink({ scene: { algorithm: "graph", options: { points } } }), fault);
  assert.throws(() => readLink(`#algorithm=graph&points=${points.join("+")}`), fault);
});

test("addresses that readers cannot reach are told from public ones", () => {
  const hosts = ["localhost:8080", "127.0.0.1", "[::1]", "192.168.0.7", "172.20.1.1", "desk.local"];
  for (const host of hosts) assert.ok(isLocal(`http://${host}/`), host);
  assert.ok(isLocal("file:///site/"));
  for (const host of ["example.com", "localhost.example.com", "172.32.0.1"]) {
    assert.ok(!isLocal(`https://${host}/`), host);
  }
});

test("a typed address becomes the site's folder, if it is a web address", () => {
  for (const typed of [
    "example.com/maps",
    " https://example.com/maps/ ",
    "https://name:word@example.com/maps/index.html?a#v=1",
  ]) {
    assert.equal(siteOf(typed), "https://example.com/maps/");
  }
  for (const typed of ["", "javascript:alert(1)", "data:text/html,x", '"><script>', "a b"]) {
    assert.equal(siteOf(typed), undefined, typed);
  }
});
