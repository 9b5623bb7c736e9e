import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { migrate } from "../../client/js/shell/device/migrations.js";
import { load, save } from "../../client/js/shell/device/storage.js";
import {
  deviceTickets,
  forget,
  friendsTables,
  markTable,
  remember,
  tableMarks,
  tabTicket,
} from "../../client/js/shell/device/tickets.js";

const stored = new Map();
let isFull = false;
const storage = {
  getItem: (key) => stored.get(key) ?? null,
  setItem(key, text) {
    if (isFull) throw new DOMException("", "QuotaExceededError");
    stored.set(key, text);
  },
};
globalThis.window = { localStorage: storage, sessionStorage: storage };
globalThis.history = { state: null };

beforeEach(() => {
  isFull = false;
  history.state = null;
  save("tickets", {});
  stored.clear();
});

const seat = (code, token, more) => ({ code, token, ...more });
const tokensAt = (place) => deviceTickets(place).map(({ token }) => token);
const storeList = (list) => stored.set("gofish.tickets", JSON.stringify({ format: 1, list }));

test("unfinished games never push out a seat among friends, nor seats a game", () => {
  remember("FAMILY", seat("FAMILY", "gran"));
  for (let game = 0; game < 200; game++) remember("classic", seat(`G${game}`, `g${game}`));
  assert.deepEqual(tokensAt("FAMILY"), ["gran"]);
  for (let claim = 0; claim < 40; claim++) remember("CLASS", seat("CLASS", `c${claim}`));
  assert.deepEqual(
    [...friendsTables()].map(([code, held]) => [code, held.length]),
    [
      ["CLASS", 40],
      ["FAMILY", 1],
    ],
  );
  assert.deepEqual([tokensAt("classic")[0], tokensAt("classic").length], ["g199", 30]);
});

test("a child's games never push out an adult's", () => {
  remember("classic", seat("ADULT", "adult", { label: { kind: "classic" } }));
  for (let game = 0; game < 40; game++)
    remember("classic", seat(`G${game}`, `g${game}`, { label: { kind: "little" } }));
  assert.deepEqual([tokensAt("classic").at(-1), tokensAt("classic").length], ["adult", 31]);
});

test("a shared device stays shared until someone says otherwise", () => {
  const shared = () => [...deviceTickets("T"), tabTicket("T")].map((ticket) => ticket.shared);
  remember("T", seat("T", "ana", { shared: true }));
  remember("T", seat("T", "ben"));
  history.state = { T: seat("T", "ana", { shared: false }) };
  remember("T", history.state.T);
  markTable("T", { bigScreen: true });
  assert.deepEqual(shared(), [true, true, true]);
  markTable("T", { shared: false });
  assert.deepEqual([shared(), tableMarks("T").bigScreen], [[false, false, false], true]);
});

test("a tab that only watches is not among a shared device's players", () => {
  remember("T", seat("T", "ana", { shared: true }));
  history.state = { T: { code: "T" } };
  assert.deepEqual(tabTicket("T"), { code: "T" });
});

test("with storage full, saving says so, and loses neither this tab's seats nor another's", () => {
  remember("T", seat("T", "gone"));
  isFull = true;
  assert.deepEqual([remember("T", seat("T", "ana")), save("packs", { list: [1] })], [false, false]);
  assert.deepEqual(load("packs").list, [1]);
  forget(seat("T", "gone"));
  storeList(["ben", "gone"].map((token) => seat("T", token, { place: "T" })));
  assert.deepEqual(tokensAt("T"), ["ana", "ben"]);
  isFull = false;
  assert.equal(remember("T", seat("T", "cy")), true);
  assert.deepEqual(
    JSON.parse(stored.get("gofish.tickets")).list.map(({ token }) => token),
    ["cy", "ana", "ben"],
  );
});

for (const release of ["0.1.0", "0.2.0"])
  test(`the seats and games that ${release} stored are all there`, () => {
    const { local } = JSON.parse(
      readFileSync(new URL(`../formats/${release}/browser.json`, import.meta.url)),
    );
    for (const [key, text] of Object.entries(local)) stored.set(key, text);
    migrate();
    const [atTable, game] = JSON.parse(local["gofish.tickets"]).list;
    assert.deepEqual(
      [tokensAt(atTable.code), tokensAt("classic")],
      [[atTable.token], [game.token]],
    );
    assert.ok(!deviceTickets(atTable.code)[0].shared);
  });

test("players whom 0.2.0 split are together again, unless someone parts them", () => {
  storeList([false, true].map((shared) => seat("T", String(shared), { shared, place: "T" })));
  migrate();
  assert.ok(deviceTickets("T").every(({ shared }) => shared));
  markTable("T", { shared: false });
  migrate();
  assert.ok(deviceTickets("T").every(({ shared }) => !shared));
});
