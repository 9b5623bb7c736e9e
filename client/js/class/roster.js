// Who has joined, and the teacher's powers over each of them.

import { barredRow, openRename } from "../friends/lobby/roster.js";
import { h } from "../shell/lib/dom.js";
import { isolate, language, t } from "../shell/lib/i18n.js";
import { slice } from "../shell/lib/state.js";
import { face, icon, nameTag } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { toggle } from "../shell/ui/fields.js";
import { closeSheet, confirmThen, openSheet } from "../shell/ui/sheets.js";
import { teachersView } from "./connection.js";
import { lookalikesIn } from "./lookalikes.js";
import { presentIn } from "./rounds.js";

/** @import { PupilRow, TeachersView } from "../shell/lib/protocol.js" */
/** @import { Session } from "../table/net/session.js" */

/** The pairs of whom the teacher has said that they are two people. */
const toldApart = slice("toldApart", /** @type {Record<string, boolean>} */ ({}));

/** @param {PupilRow} pupil @param {() => void} action */
const pupilButton = (pupil, action) =>
  h(
    "li",
    { key: pupil.id },
    button(
      { "data-away": pupil.away, "aria-haspopup": "dialog" },
      action,
      face(pupil.face),
      h("span", {}, nameTag(pupil.name), pupil.away && h("small", {}, t("seat.away"))),
    ),
  );

/** @param {PupilRow} pupil @param {PupilRow} newcomer */
const namesOf = (pupil, newcomer) => ({ name: isolate(pupil.name), other: isolate(newcomer.name) });

/** @param {Session} session @param {PupilRow} pupil @param {PupilRow} newcomer */
const giveSeat = (session, pupil, newcomer) =>
  session.send({ type: "give_seat", id: pupil.id, to: newcomer.id });

/** @param {Session} session @param {PupilRow} pupil */
function openGiveSeat(session, pupil) {
  /** @param {PupilRow} newcomer */
  function confirm(newcomer) {
    closeSheet();
    confirmThen(
      () => ({
        question: t("class.seat.ask", namesOf(pupil, newcomer)),
        verb: t("class.seat.give"),
      }),
      () => giveSeat(session, pupil, newcomer),
    );
  }
  openSheet(() => {
    const latestFirst = presentIn(teachersView())
      .filter(({ id }) => id !== pupil.id)
      .reverse();
    const choices = latestFirst.map((one) => pupilButton(one, () => confirm(one)));
    const about = h("p", {}, t("class.seat.about", { name: isolate(pupil.name) }));
    return { title: t("class.seat"), body: [about, h("ul", { class: "class-roster" }, choices)] };
  });
}

/** @param {Session} session @param {PupilRow} pupil */
const confirmRemoval = (session, { id, name }) =>
  confirmThen(
    () => ({ question: t("class.remove.confirm", { name: isolate(name) }), verb: t("remove") }),
    () => session.send({ type: "remove", id }),
  );

/** @param {Session} session @param {PupilRow} pupil */
function openPupil(session, pupil) {
  /** @param {string} name Its icon. @param {string} label @param {typeof openPupil} open */
  function power(name, label, open) {
    function act() {
      closeSheet();
      open(session, pupil);
    }
    return button({ class: "button way" }, act, icon(name), label);
  }
  openSheet(() => ({
    title: isolate(pupil.name),
    body: [
      power("pencil", t("rename"), openRename),
      power("phone", t("class.seat"), openGiveSeat),
      power("close", t("remove"), confirmRemoval),
    ],
  }));
}

/** @param {TeachersView} view @param {Session} session */
export function seatSuggestions(view, session) {
  const questions = lookalikesIn(view.pupils).map(({ absent, newcomer }) => {
    const key = `${view.code} ${absent.id} ${newcomer.id}`;
    const answers = h(
      "div",
      { class: "row" },
      button({}, () => giveSeat(session, absent, newcomer), t("class.seat.give")),
      button({}, () => toldApart.set({ [key]: true }), t("class.seat.keep")),
    );
    const question = h("p", {}, t("class.seat.ask", namesOf(absent, newcomer)));
    return !toldApart.now[key] && h("div", { key, class: "lookalike stack" }, question, answers);
  });
  return h("div", { class: "lookalikes stack", "aria-live": "polite" }, questions);
}

/** @param {TeachersView} view @param {Session} session */
export function roster(view, session) {
  const { compare } = new Intl.Collator(language.now.tag, { numeric: true });
  const pupils = [...view.pupils]
    .sort((a, b) => compare(a.name, b.name))
    .map((pupil) => pupilButton(pupil, () => openPupil(session, pupil)));
  const barred = view.barred.map((bar) => barredRow(session, bar));
  const counts = { present: presentIn(view).length, all: pupils.length };
  return h(
    "section",
    { key: "roster", class: "panel" },
    h("h2", {}, t("class.pupils"), " ", h("small", {}, t("class.pupils.count", counts))),
    pupils.length ? h("ul", { class: "class-roster" }, pupils) : h("p", {}, t("class.pupils.none")),
    barred.length > 0 && h("ul", { class: "list roster" }, barred),
    toggle("class.lock", view.locked, (value) => session.send({ type: "lock", value })),
  );
}
