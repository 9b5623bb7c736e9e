// A claim on a seat. Its picture shows on both screens, so that one claim cannot pass for another.

import { h } from "../../shell/lib/dom.js";
import { isolate, t } from "../../shell/lib/i18n.js";
import { slice, whenChanged } from "../../shell/lib/state.js";
import { picture } from "../../shell/ui/art.js";
import { button } from "../../shell/ui/buttons.js";
import { sheets } from "../../shell/ui/sheets.js";
import { playTune } from "../../table/effects/sound.js";
import { table } from "../../table/model/table.js";
import { hasHostPowers, onlookersAs } from "../people/roles.js";
import { addPlayerButton } from "../shared-device/add-player.js";
import { whoCanApprove } from "./claim-advice.js";

/** @import { Child } from "../../shell/lib/dom.js" */
/** @import { Onlooker, View } from "../../shell/lib/protocol.js" */
/** @import { DeviceSession } from "../shared-device/session.js" */

/** By its id, when each claim that the host has approved will count. */
const approvals = slice("approvals", { ends: /** @type {Record<string, number>} */ ({}) });

/** @param {View | undefined} view */
const approvedIn = (view) => view?.onlookers?.filter((one) => one.approved_in !== undefined) ?? [];

/** @param {View} view @param {DeviceSession} session */
export const isLosingSeat = (view, session) =>
  approvedIn(view).some(({ owner = "" }) => session.ids.includes(owner));

/** Counts down between the server's messages. @param {DeviceSession} session @param {AbortSignal} signal */
export function startApprovals(session, signal) {
  let timer = 0;
  approvals.reset();
  function follow() {
    const { view } = table.now.connection;
    const ends = approvedIn(view).map(({ id, approved_in = 0 }) => [
      id,
      approvals.now.ends[id] ?? performance.now() + 1000 * approved_in,
    ]);
    approvals.set({ ends: Object.fromEntries(ends) });
    clearInterval(timer);
    if (ends.length) timer = setInterval(() => approvals.set({}), 1000);
    if (view && isLosingSeat(view, session)) playTune("say");
  }
  const ids = () => approvedIn(table.now.connection.view).map(({ id }) => id);
  whenChanged(() => ids().join(), follow, signal);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** Apart from the question, so that a screen reader says that once. @param {Onlooker} claim */
function countdown({ id, approved_in }) {
  if (approved_in === undefined) return undefined;
  const end = approvals.now.ends[id];
  const seconds = Math.max(0, Math.round(end ? (end - performance.now()) / 1000 : approved_in));
  return h("b", { role: "timer", "aria-live": "off" }, t("claim.seconds", { seconds }));
}

/** @param {Onlooker} claim @param {string} text @param {Child[]} answers @param {boolean} [isUrgent] */
function prompt(claim, text, answers, isUrgent) {
  const [creature] = t(`creature.${claim.picture}`).split("|");
  const drawing = picture("creatures", `rank-${claim.picture}`, "");
  return h(
    "div",
    { key: claim.id, class: "panel", "data-urgent": isUrgent },
    h("p", { class: "token" }, drawing, creature),
    h("div", {}, h("p", {}, text), countdown(claim)),
    h("div", { class: "row" }, answers),
  );
}

/** A claimant has nothing to answer, so nothing of theirs need hide a sheet. */
const isBehindSheet = () => sheets.now.open.length > 0;

/** @param {View} view @param {DeviceSession} session @param {Onlooker} claim */
function promptFor(view, session, claim) {
  const { id, owner = "" } = claim;
  const name = isolate(claim.name);
  const isApproved = claim.approved_in !== undefined;
  /** @param {boolean} approve */
  const answer = (approve) => () => session.send({ type: "answer_claim", id, approve });
  const no = button({ key: "no" }, answer(false), t("claim.refuse"));
  const yes = button({ key: "yes", class: "button primary" }, answer(true), t("claim.approve"));
  const forLock = h("p", { key: `${id} locked`, class: "toast" }, t("claim.locked", { name }));
  if (session.ids.includes(owner)) {
    if (!isApproved) return [prompt(claim, t("claim.ask.own", { name }), [no, yes]), forLock];
    const marks = { key: "no", class: "button keep", "data-repeatable": true };
    const keep = button(marks, answer(false), t("claim.keep"));
    return prompt(claim, t("claim.approved.own", { name }), [keep, yes], true);
  }
  const isAskedHere = session.ids.includes(id);
  if (hasHostPowers(view)) {
    if (isApproved) return prompt(claim, t("claim.approved", { name }), [no]);
    if (isAskedHere) return [prompt(claim, t("claim.ask.here", { name }), [no, yes]), forLock];
    const bar = () => session.send({ type: "remove", id });
    const keepOut = button({ key: "bar", class: "link" }, bar, t("claim.bar"));
    return [prompt(claim, t("claim.ask", { name }), [no, yes, keepOut]), forLock];
  }
  if (!isAskedHere || isBehindSheet()) return undefined;
  const advice = isApproved ? t("claim.approved", { name }) : whoCanApprove(view, claim);
  const withdraw = button({ key: "withdraw" }, () => session.leave(id), t("claim.withdraw"));
  return prompt(claim, `${t("claim.show", { name })} ${advice}`, [withdraw]);
}

/** @param {View} view @param {DeviceSession} session */
export function claimPrompts(view, session) {
  const claims = onlookersAs(view, "claimant");
  const prompts = claims.flatMap((claim) => promptFor(view, session, claim));
  // A device that replaces a shared one has more players to claim.
  const isWaiting = claims.some(({ id }) => id === view.me) && !isBehindSheet();
  return [...prompts, isWaiting && addPlayerButton(view, session)];
}
