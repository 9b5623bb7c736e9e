import assert from "node:assert/strict";
import { before, test } from "node:test";
import { isChanged } from "../../client/js/friends/lobby/last-settings.js";
import { hasAnyoneToDeal } from "../../client/js/friends/people/roles.js";
import {
  gameSoFar,
  nextOf,
  sendersOf,
  withoutSecrets,
  withPowersOf,
} from "../../client/js/friends/shared-device/rules.js";
import { whoCanApprove } from "../../client/js/friends/table/claim-advice.js";
import {
  hostNews,
  lossNews,
  newsBetween,
  newsOnReturn,
  quietNewsBetween,
} from "../../client/js/friends/table/news.js";
import { discardPack, keepPack, ownPack } from "../../client/js/packs/own.js";
import { successorOf } from "../../client/js/packs/successor.js";
import { hasMessage } from "../../client/js/shell/lib/i18n.js";
import { REVOKE_REASONS } from "../../client/js/shell/lib/protocol.js";
import { statusOf } from "../../client/js/shell/lib/table-status.js";
import { ask, draw, seat, speak, view } from "./support.js";

before(() => speak("en"));

const table = (...seats) => view({ mode: "friends", seats });

test("comings and goings are news", () => {
  const [first, next] = [table(seat("Ana"), seat("Ben")), table(seat("Ana"), seat("Cy"))];
  assert.deepEqual([...newsBetween(first, next)], ["Cy has joined.", "Ben has left."]);
});

test("someone who comes back is told that a computer played for them", () => {
  const asked = (seat, by) => ({ type: "ask", seat, by });
  const news = (...events) => [...newsOnReturn({ view: { phase: "playing", you: 0 }, events })];
  assert.deepEqual(news(asked(0, "cover"), asked(1)), [
    "A computer played for you while you were away.",
  ]);
  assert.deepEqual(news(asked(0, "cover"), asked(0), asked(1, "cover")), []);
});

test("a rematch vote is announced, once", () => {
  const undecided = table(seat("Ana"), seat("Ben"));
  const voted = table(seat("Ana"), seat("Ben", { rematch: true }));
  assert.deepEqual([...quietNewsBetween(undecided, voted)], ["Ben wants a rematch."]);
  assert.deepEqual([...quietNewsBetween(voted, voted)], []);
});

test("a new name and a new host are news, even a host with no seat", () => {
  const renamed = table(seat("Ana", { name: "Gran" }));
  assert.deepEqual([...newsBetween(table(seat("Ana")), renamed)], ["Ana is now called Gran."]);
  const onlookers = [{ id: "t", name: "Miss Lee", role: "watcher", hosting: true }];
  assert.equal(hostNews(view({ host: null, onlookers })), "Miss Lee is now the host.");
  assert.equal(hostNews(view({ host: null, onlookers, me: "t" })), "You are now the host.");
});

test("every way of losing a seat has its own words", () => {
  for (const reason of REVOKE_REASONS) assert.ok(hasMessage(`farewell.${reason}`), reason);
});

test("a view that leaves out a pack's words changes no setting", () => {
  const options = (pack) => ({ seats: 2, pack: { sets: 4, art: "words", ...pack } });
  const listed = options({ words: [["cat"]] });
  assert.equal(isChanged(listed, options()), false);
  assert.equal(isChanged(listed, options({ words: [["dog"]] })), true);
  assert.equal(isChanged(listed, options({ sets: 5 })), true);
});

test("your tables say who else is there, and whose turn it is if it is this device's", () => {
  const players = ["Ana", "Ben", "Cy"].map((name, at) => seat(name, { seat: at, away: at === 1 }));
  const status = (own, more) => statusOf(own.map((me) => ({ me, players, turn: 1, ...more })));
  assert.deepEqual(status(["Ben"]), { turn: "Your turn", company: "There now: Ana and Cy" });
  assert.deepEqual(status(["Ana", "Ben"]), { turn: "Ben’s turn", company: "There now: Cy" });
  assert.deepEqual(status(["Ana", "Cy"]), { turn: "", company: "Nobody else is there now" });
  assert.equal(status(["Ana", "Ben", "Cy"]).company, "");
  assert.equal(status(["Ben"], { paused: true }).turn, "");
});

test("a covered screen is told of no card but a lucky draw", () => {
  const lucky = { ...draw(0, "9D"), lucky: true };
  const picked = { ...draw(0, "3C"), place: 4 };
  const events = [{ type: "deal", cards: ["2S", "KS"] }, draw(0, "KH"), picked, lucky];
  const safe = withoutSecrets({ view: view(), events });
  assert.deepEqual(JSON.stringify(safe).match(/"\w\d?[SHDC]"/g), ['"9D"']);
  assert.equal(safe.view.you, null);
});

test("a person's game so far starts again with each deal, and leaves out talk", () => {
  const message = (game, ...events) => ({ view: view({ game }), events });
  const [deal, question] = [{ type: "deal", cards: [] }, ask(0, 1, "K")];
  const first = [message("a", deal), message("a", { type: "say" }), message("a", question)].reduce(
    gameSoFar,
    undefined,
  );
  assert.deepEqual([first.snapshot, first.events], [true, [deal, question]]);
  assert.deepEqual(gameSoFar(first, message("b", deal)).events, [deal]);
});

test("a shared device sends each command as whoever may", () => {
  const onlookers = [{ id: "claim", role: "claimant", seat: 2, owner: "Cy" }];
  const shared = { ...table(seat("Ana"), seat("Ben"), seat("Cy")), me: "Ben", onlookers };
  const paused = { ...shared, paused_by: "Cy" };
  for (const [own, command, senders] of [
    [["Ana", "Ben"], { type: "rematch" }, ["Ana", "Ben"]],
    [["Ana", "Ben"], { type: "pause" }, ["Ana"]],
    [["Ana", "Ben"], { type: "hint" }, ["Ben"]],
    [["Ana", "Ben"], { type: "rename", id: "Cy" }, ["Ana"]],
    [["Ben", "Cy"], { type: "rename", id: "Cy" }, ["Cy"]],
    [["Ben", "Cy"], { type: "resume" }, ["Cy"]],
    [["Ben", "Cy"], { type: "answer_claim", id: "claim" }, ["Cy"]],
    [["Ana", "Cy"], { type: "answer_claim", id: "claim" }, ["Cy"]],
    [["Ana", "Ben"], { type: "answer_claim", id: "claim" }, ["Ana"]],
  ])
    assert.deepEqual(sendersOf(command, paused, own), senders, command.type);
  assert.equal(withPowersOf(shared, ["Ana", "Ben"]).hosting, true);
  assert.equal(withPowersOf(shared, ["Ben", "Cy"]).hosting, false);
});

test("the cover names the device's next player who is still in the game", () => {
  const scene = { ...table(seat("Ana"), seat("Ben"), seat("Cy", { out: true })), turn: 1 };
  assert.equal(nextOf(scene, ["Ana", "Ben"]).name, "Ben");
  assert.equal(nextOf(scene, ["Ana", "Cy"]).name, "Ana");
});

test("a claimant is told who can say yes, and never to wait for themselves", () => {
  const [ana, ben, cy] = [seat("Ana", { away: true }), seat("Ben"), seat("Cy")];
  const organiser = [{ id: "t", name: "Miss Lee", role: "watcher", away: true }];
  for (const [owner, shown, advice] of [
    ["Ben", { seats: [cy, ben] }, /^Cy, or your old device/],
    ["Ana", { seats: [ana, ben] }, /another player at the table, who becomes host once Ana/],
    ["Ben", { seats: [ana, ben, cy] }, /another player at the table/],
    ["Ben", { seats: [ana, ben] }, /the host can on coming back/],
    ["Ana", { seats: [ana, seat("Rex", { kind: "computer" })] }, /open a new table/],
    ["Ana", { seats: [ana, ben], phase: "lobby", take_over_in: 200 }, /Within 4 min/],
    ["Ana", { seats: [ana, ben], phase: "lobby", take_over_in: 0 }, /press “Take over as host”/],
    ["Ana", { seats: [seat("Ana"), ben], phase: "lobby" }, /away for some minutes/],
    ["Ben", { seats: [cy, ben], standing_in: true, onlookers: organiser }, /on coming back/],
  ])
    assert.match(whoCanApprove(view(shown), { owner }), advice);
});

test("a stand-in is not called the host, and a refused claim is nobody's leaving", () => {
  const standing = view({ seats: [seat("Ana")], standing_in: true });
  assert.equal(hostNews(standing), "Ana is standing in until the host is back.");
  assert.match(hostNews({ ...standing, me: "Ana" }), /you can deal, pause and resume/);
  assert.equal(lossNews("Ben", "refused"), "Your request for that seat was refused.");
  assert.equal(lossNews("Ben", "barred"), "Ben has left.");
});

test("a deal needs a person: one with a seat, or a latecomer who is there", () => {
  const computers = table(seat("Rex", { kind: "computer" }));
  const withLatecomer = (away) => ({ ...computers, onlookers: [{ role: "latecomer", away }] });
  const tables = [computers, withLatecomer(true), withLatecomer(false), table(seat("Ana"))];
  assert.deepEqual(tables.map(hasAnyoneToDeal), [false, false, true, true]);
});

test("a table's pack gives way to its latest edit, or to the usual cards", () => {
  const stored = new Map();
  const localStorage = { getItem: (key) => stored.get(key), setItem: stored.set.bind(stored) };
  globalThis.window = { localStorage };
  const listOf = (...words) =>
    ownPack(
      words.map((word) => [word]),
      { rules: {} },
    );
  const first = listOf("cat", "dog", "hen", "pig", "cow", "fox");
  const second = listOf("cat", "dog", "hen", "pig", "cow");
  const third = listOf("ant", "bee", "fly", "bug");
  keepPack(first);
  assert.equal(successorOf(first, 2), undefined);
  keepPack(second, first);
  keepPack(third, second);
  assert.deepEqual(successorOf(first, 2).pack, third.pack);
  assert.deepEqual(successorOf(first, 4).pack, {});
  discardPack(third);
  for (const old of [first, second, third]) assert.deepEqual(successorOf(old, 2).pack, {});
  assert.doesNotMatch([...stored.values()].join(), /cat|ant/);
  keepPack(first);
  assert.equal(successorOf(first, 2), undefined);
  delete globalThis.window;
});
