import assert from "node:assert/strict";
import { beforeEach, mock, test } from "node:test";
import { save } from "../../client/js/shell/device/storage.js";
import { friendsTables, markTable, remember } from "../../client/js/shell/device/tickets.js";

// A page whose storage is blocked.
globalThis.document = {
  querySelector: () => ({ src: "http://family.test/static/1/js/main.js" }),
  documentElement: { dataset: {} },
};
globalThis.history = { state: null };
mock.timers.enable({ apis: ["setTimeout"] });
const { syncTables, syncTickets } = await import("../../client/js/friends/people/ticket-sync.js");
const { requestTicket } = await import("../../client/js/shell/net/seats.js");

beforeEach(() => {
  history.state = null;
  save("tickets", {});
});

/** Returns the list that the requests will join. */
function answerWith(...answers) {
  const sent = [];
  globalThis.fetch = async (url, { headers, body }) => {
    if (url.endsWith("/device/tables")) return { json: () => ({ codes: [] }) };
    sent.push({ key: headers["idempotency-key"], body: JSON.parse(body) });
    return { json: () => answers.shift() };
  };
  return sent;
}
const refusal = (code) => ({ error: { code } });
const seat = (token, more) => ({ code: "T", token, ...more });
const good = (...tokens) => ({ tickets: tokens.map((token) => seat(token)) });
const synced = async () => (await syncTickets("T")).map(({ token, shared }) => [token, !!shared]);

test("a key is repeated with its own body, whatever the passphrase, until it is answered", async () => {
  const sent = answerWith(refusal("rate_limited"), seat("ana"), seat("ben"));
  await assert.rejects(requestTicket("seats", { name: "Ana", passphrase: "one" }));
  await requestTicket("seats", { name: "Anna", passphrase: "two" });
  await requestTicket("seats", { name: "Ben" });
  assert.deepEqual(sent[1], { key: sent[0].key, body: { name: "Ana", passphrase: "two" } });
  assert.notEqual(sent[2].key, sent[0].key);
  assert.deepEqual(sent[2].body, { name: "Ben" });
});

test("a lost seat comes back, and one that is no longer good goes", async () => {
  remember("T", seat("revoked"));
  const sent = answerWith(good("ana"));
  assert.deepEqual(await synced(), [["ana", false]]);
  assert.deepEqual(sent[0].body, { tokens: ["revoked"] });
});

test("seats that come back together are shared, unless someone has said otherwise", async () => {
  history.state = { T: seat("ana") };
  answerWith(good("ana", "ben"), good("ana", "ben", "cy"));
  assert.deepEqual(await synced(), [
    ["ana", true],
    ["ben", true],
  ]);
  markTable("T", { shared: false });
  assert.deepEqual(await synced(), [
    ["cy", false],
    ["ana", false],
    ["ben", false],
  ]);
});

test("listed tables and classes come back in order, and only those that are gone are dropped", async () => {
  await syncTables();
  remember("NEW", { code: "NEW", token: "dad" });
  const held = (...ids) => ({ tickets: ids.map((id) => ({ token: id, id, seat: null })) });
  const answers = {
    "device/tables": { codes: ["NEW", "SHARED", "GONE", "CLASS", "BUSY", "PUPILS"] },
    "tables/SHARED/tickets": held("ana", "ben"),
    "tables/SHARED": refusal("locked"),
    "tables/GONE/tickets": held(),
    "tables/CLASS/tickets": held("teacher"),
    "tables/CLASS": refusal("class_code"),
    "classes/CLASS": { title: "Verbs" },
    "tables/BUSY/tickets": refusal("rate_limited"),
    "tables/PUPILS/tickets": held("p1", "p2"),
    "tables/PUPILS": refusal("class_code"),
    "classes/PUPILS": refusal("locked"),
  };
  const dropped = [];
  globalThis.fetch = async (url, { body = "{}" }) => {
    dropped.push(...(JSON.parse(body).forget ?? []));
    return { json: () => answers[url.split("/api/")[1]] };
  };
  await syncTables();
  const describe = ({ code, token, shared, inClass, name }) =>
    [code, token, shared && "shared", inClass, name].filter(Boolean).join(" ");
  assert.deepEqual([...friendsTables().values()].flat().map(describe), [
    "NEW dad",
    "SHARED ana shared",
    "SHARED ben shared",
    "CLASS teacher teacher Verbs",
    "PUPILS p1 pupil",
    "PUPILS p2 pupil",
  ]);
  assert.deepEqual(dropped, ["GONE"]);
});

test("seats in two tabs stay apart, and a refused request loses none", async () => {
  for (const token of ["ben", "ana"]) remember("T", seat(token));
  answerWith(good("ana", "ben"), refusal("rate_limited"));
  const apart = [
    ["ana", false],
    ["ben", false],
  ];
  assert.deepEqual([await synced(), await synced()], [apart, apart]);
});
