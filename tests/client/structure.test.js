import assert from "node:assert/strict";
import { test } from "node:test";
import { filesIn, importsOf } from "./support.js";

/** A file may import from its own folder and from earlier rows, but not from beside it. */
const LAYERS = [
  ["shell/lib"],
  ["shell/device"],
  ["shell/net"],
  ["shell/ui"],
  ["shell/home"],
  ["shell"],
  ["cards", "sound"],
  ["guide", "packs", "progress", "table/model"],
  ["print", "records", "table/net"],
  ["table/effects"],
  ["table/ui"],
  ["table"],
  ["friends/people", "hands-on", "recall", "replay", "solo", "word-table"],
  ["friends/shared-device"],
  ["friends/lobby"],
  ["friends/table"],
  ["friends/join"],
  ["friends"],
  ["class", "daily", "duel", "television"],
];

const folderOf = (name) => name.slice(0, name.lastIndexOf("/"));
const rowOf = (name) => LAYERS.findIndex((row) => row.includes(folderOf(name)));
const modules = [...filesIn("js")].filter(([name]) => name !== "main.js");

test("imports point one way", () => {
  for (const [name, source] of modules) {
    assert.notEqual(rowOf(name), -1, `${name} is in no layer`);
    for (const imported of importsOf(name, source)) {
      const isAllowed = folderOf(imported) === folderOf(name) || rowOf(imported) < rowOf(name);
      assert.ok(isAllowed, `${name} imports ${imported}`);
    }
  }
});

test("the table's model needs no browser", async () => {
  const models = modules.filter(([name]) => name.startsWith("table/model/"));
  assert.ok(models.length > 5);
  for (const [name] of models) await import(`../../client/js/${name}`);
});

test("sizes are named in one place, and every sheet but the plain one is in a layer", () => {
  for (const [name, source] of filesIn("css")) {
    assert.doesNotMatch(source, /@media[^{]*(width|height)/, name);
    assert.equal(/^@layer \w+ \{/m.test(source), name !== "shell/plain.css", name);
  }
});

// tsc holds the language itself to ES2022. These are the likeliest of the rest.
const AFTER_SAFARI_15_4 = {
  js: /\(\?<[=!]|static \{|AbortSignal\.(timeout|any)|\binert\b|randomUUID|checkVisibility|popover|requestIdleCallback|adoptedStyleSheets|requestSubmit/,
  css: /color-mix|light-dark|:dir\(|subgrid|@scope|\dcq[whib]|^\s*&/m,
};

test("nothing is used that Safari 15.4 lacks", () => {
  for (const [folder, pattern] of Object.entries(AFTER_SAFARI_15_4))
    for (const [name, source] of filesIn(folder))
      assert.equal(pattern.exec(source)?.[0], undefined, name);
});

// Sheets stay on the page once loaded, so two parts with one name would style each other.
test("no two parts give rules to the same bare class", () => {
  const homes = new Map();
  for (const [name, source] of filesIn("css"))
    for (const [, bare] of source.matchAll(/^ {2}(\.[\w-]+) \{/gm)) {
      const part = name.split("/")[0];
      assert.equal(homes.get(bare) ?? part, part, bare);
      homes.set(bare, part);
    }
});
