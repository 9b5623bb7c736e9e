import assert from "node:assert/strict";
import { mock, test } from "node:test";

globalThis.document = {
  querySelector: () => ({ src: "http://family.test/static/1/js/main.js" }),
  documentElement: { dataset: {} },
};
mock.timers.enable({ apis: ["setTimeout"] });
const { fetchPar } = await import("../../client/js/daily/result.js");
const { doneDays, keepDays } = await import("../../client/js/progress/daily-results.js");

test("a game that ends while Expert's books are on their way gets them from that request", async () => {
  const date = "2025-03-10";
  const replies = [];
  globalThis.fetch = () => new Promise((reply) => replies.push(reply));
  const atTheDeal = fetchPar(date);
  keepDays({ [date]: { at: 1, zone: 0, game: "a", books: 3, outcome: "lost" } });
  const atTheResult = fetchPar(date);
  for (const reply of replies) reply({ json: () => ({ books: [8, 5] }) });
  await Promise.all([atTheDeal, atTheResult]);
  assert.deepEqual([replies.length, doneDays()[date].expert], [1, 8]);
});
