import assert from "node:assert/strict";
import { test } from "node:test";
import { shortName } from "../../client/js/table/model/short-name.js";

const shortened = (names, room = 6) => names.map((name) => shortName(name, names, room));

test("names that begin alike differ within the letters that a narrow seat shows", () => {
  assert.deepEqual(shortened(["Alexander", "Alexandra"]), ["Ale…er", "Ale…ra"]);
  for (const names of [
    ["Christopher A", "Christopher B", "Christina A", "Christina B"],
    ["Alexander", "Alexander 2", "Alexander 3"],
    ["عبد الرحمن", "عبد الرحيم"],
  ])
    assert.equal(new Set(shortened(names).map((name) => name.slice(0, 5))).size, names.length);
});

test("a name that fits, or differs early, stays whole", () => {
  for (const names of [
    ["Grandma", "Grandpa"],
    ["Maximilian", "Margarethe"],
  ])
    assert.deepEqual(shortened(names, 7), names);
});

test("an accent stays with its letter", () => {
  assert.equal(shortened(["Zoe\u0308 Miller", "Zoe\u0308 Mills"])[0], "Zoe\u0308…er");
});
