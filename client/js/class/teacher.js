// The teacher's page. It may be on a projector too, so it shows no mistake until the report is opened.

import { codeTag, inviteQr, inviteUrl } from "../friends/lobby/invite.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { icon } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { topBar } from "../shell/ui/page.js";
import { show } from "../shell/ui/screen.js";
import { shareableLink } from "../shell/ui/share-link.js";
import { teachersView, titleOf, troubleNotice } from "./connection.js";
import { openProjector } from "./projector.js";
import { openReport, printedReport } from "./report.js";
import { roster, seatSuggestions } from "./roster.js";
import { presentIn, roundButtons, roundText, tableCards } from "./rounds.js";
import { followClassEdits, settings } from "./settings.js";

/** @import { ClassSeat, TeachersView } from "../shell/lib/protocol.js" */
/** @import { Session } from "../table/net/session.js" */

/** @param {string} code */
const invitation = (code) =>
  h(
    "section",
    { class: "class-invitation panel" },
    h(
      "div",
      { class: "invite" },
      inviteQr(code),
      h("h2", {}, h("small", {}, t("class.code")), codeTag(code)),
    ),
    button({}, () => openProjector(code), icon("screen"), t("class.projector.open")),
    shareableLink(inviteUrl(code), t("invite.link")),
  );

/** @param {ClassSeat} seat */
function remarks({ away, slow, books }) {
  const trouble = (away && t("seat.away")) || (slow && t("class.slow"));
  const count = t("count.books", { count: books });
  return [
    trouble && h("mark", {}, trouble),
    h("span", { role: "img", "aria-label": count }, String(books)),
  ];
}

/** @param {TeachersView} view @param {Session} session */
const round = (view, session) =>
  h(
    "section",
    { key: "round", class: "panel" },
    h("h2", { "aria-live": "polite" }, roundText(view)),
    // On a phone, the list of pupils is out of sight from here.
    !view.playing &&
      h("p", { class: "head-count" }, t("class.present", { present: presentIn(view).length })),
    troubleNotice(),
    h(
      "div",
      { class: "row" },
      roundButtons(view, session),
      view.round > 0 &&
        button({ key: "report" }, () => openReport(session), icon("log"), t("class.report")),
    ),
    // Below the buttons, so that a question never arrives under a finger that was meant for them.
    seatSuggestions(view, session),
    view.tables.length > 0 && tableCards(view, remarks),
  );

/** @param {Session} session */
function teachersPage(session) {
  const view = teachersView();
  const title = titleOf(view.options);
  const page = h(
    "div",
    { class: "page teachers-page", "data-playing": view.playing },
    topBar(),
    h("h1", {}, h("bdi", {}, title)),
    h("div", { key: "main", class: "stack" }, round(view, session), roster(view, session)),
    h("div", { key: "side", class: "stack" }, invitation(view.code), settings(view, session)),
  );
  return { title, body: [page, printedReport()] };
}

/** @param {Session} session @param {AbortSignal} signal */
export function showTeachersPage(session, signal) {
  show(() => teachersPage(session));
  followClassEdits(session, signal);
}
