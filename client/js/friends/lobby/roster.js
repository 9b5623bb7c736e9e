// Who is at the table and who is watching, with the host's powers over them.

import { h } from "../../shell/lib/dom.js";
import { isolate, t } from "../../shell/lib/i18n.js";
import { face, icon, nameTag } from "../../shell/ui/art.js";
import { button, tool } from "../../shell/ui/buttons.js";
import { toggle } from "../../shell/ui/fields.js";
import { toast } from "../../shell/ui/messages.js";
import { closeSheet, confirmThen, openSheet } from "../../shell/ui/sheets.js";
import { conditionOf } from "../../table/model/sentences.js";
import { guestForm, nameField, resetIdentity } from "../people/identity.js";
import { hasHostPowers, hostOf } from "../people/roles.js";
import { confirmLeaving } from "./leaving.js";
import { openMove } from "./move-device.js";

/** @import { Child } from "../../shell/lib/dom.js" */
/** @import { Onlooker, SeatView, View } from "../../shell/lib/protocol.js" */
/** @import { Session } from "../../table/net/session.js" */
/** @import { DeviceSession } from "../shared-device/session.js" */

/** @typedef {{id: string, name: string}} Person */

/** @param {DeviceSession} session @param {Person} person */
function removeTool(session, { id, name }) {
  const wording = () => ({
    question: t("remove.confirm", { name: isolate(name) }),
    verb: t("remove"),
  });
  const confirm = () => confirmThen(wording, () => session.send({ type: "remove", id }));
  return tool("close", t("remove.name", { name: isolate(name) }), confirm);
}

/** @param {string} name */
const renameTitle = (name) => t("rename.name", { name: isolate(name) });

/** @param {Session} session @param {Person} person */
export function openRename(session, { id, name }) {
  /** @param {{name: string}} typed */
  function rename(typed) {
    if (!typed.name.trim()) toast(t("rename.blank"));
    else if (session.send({ type: "rename", id, name: typed.name })) closeSheet();
  }
  resetIdentity([], name);
  const form = () => guestForm([nameField(t("rename.field"))], t("rename"), rename);
  openSheet(() => ({ title: renameTitle(name), body: [form()] }));
}

/** @param {Session} session @param {Person} person */
const renameTool = (session, person) =>
  tool("pencil", renameTitle(person.name), () => openRename(session, person));

/** @param {DeviceSession} session @param {Person} person */
function ownButtons(session, person) {
  const ticket = session.ticketOf(person.id);
  if (!ticket?.token) return undefined;
  return h(
    "div",
    { class: "row", role: "group", "aria-label": person.name },
    button({}, () => openMove(ticket, person.name), t("move")),
    button({}, () => confirmLeaving(session, person), t("leave")),
  );
}

/**
 * @param {View} view
 * @param {DeviceSession} session
 * @param {Person} person
 * @param {{figure: Child, notes: (string | false | undefined)[], hasPlace: boolean}} facts
 */
function personRow(view, session, person, { figure, notes, hasPlace }) {
  const isOwn = session.ids.includes(person.id);
  const remarks = [isOwn && t(session.isShared ? "together.here" : "you"), ...notes].filter(
    Boolean,
  );
  const title = t(view.standing_in ? "role.standIn" : "host");
  const badge = person.id === hostOf(view)?.id && h("mark", {}, title);
  return h(
    "li",
    { key: person.id },
    figure,
    h("div", {}, nameTag(person.name), h("small", {}, badge, " ", remarks.join(" · "))),
    hasPlace && (isOwn || hasHostPowers(view)) && renameTool(session, person),
    hasHostPowers(view) && !isOwn && removeTool(session, person),
    hasPlace && ownButtons(session, person),
  );
}

/** For a computer or a claim. @param {string} key @param {Child} figure @param {string} name @param {string} note @param {string} kind @param {Child} [action] */
const plainRow = (key, figure, name, note, kind, action) =>
  h(
    "li",
    { key, "data-kind": kind },
    figure,
    h("div", {}, nameTag(name), h("small", {}, note)),
    action,
  );

/** @param {View} view @param {DeviceSession} session @param {SeatView} seat */
function seatRow(view, session, seat) {
  const [{ id, name, kind }, figure] = [seat, face(seat.face)];
  if (kind !== "human") return plainRow(id, figure, name, t(`seat.${kind}`), kind);
  return personRow(view, session, seat, { figure, notes: [conditionOf(seat)], hasPlace: true });
}

/** @param {View} view @param {DeviceSession} session @param {Onlooker} onlooker */
function onlookerRow(view, session, { id, name, role, away, hosting }) {
  const [figure, note] = [icon("people"), t(`role.${role}`)];
  if (role === "claimant") {
    const bar = () => session.send({ type: "remove", id });
    const mayBar = hasHostPowers(view) && !session.ids.includes(id);
    return plainRow(id, figure, name, note, role, mayBar && tool("close", t("claim.bar"), bar));
  }
  const facts = {
    figure,
    notes: [note, away && t("seat.away")],
    hasPlace: role === "latecomer" || Boolean(hosting || session.ticketOf(id)?.token),
  };
  return personRow(view, session, { id, name: name || t("watcher.unnamed") }, facts);
}

/** @param {Session} session @param {Person} bar */
export function barredRow(session, { id, name }) {
  const shown = name || t("watcher.unnamed");
  const readmit = () => session.send({ type: "readmit", id });
  return h(
    "li",
    { key: `barred ${id}`, "data-kind": "barred" },
    h("div", {}, nameTag(shown), h("small", {}, t("remove.done"))),
    button({}, readmit, t("readmit"), h("span", { class: "unseen" }, ` ${shown}`)),
  );
}

/** @param {View} view @param {DeviceSession} session */
export const roster = (view, session) =>
  h(
    "div",
    { key: "roster", class: "stack" },
    h(
      "ul",
      { class: "list roster" },
      view.seats.map((seat) => seatRow(view, session, seat)),
      view.onlookers?.map((onlooker) => onlookerRow(view, session, onlooker)),
      hasHostPowers(view) && view.barred?.map((bar) => barredRow(session, bar)),
    ),
    hasHostPowers(view) &&
      toggle("lock", view.locked, (value) => session.send({ type: "lock", value })),
  );
