// The quick duel: dealt as the page opens, with the guide underneath.

import { codeOf, reloadIfStale } from "../api.js";
import { button, h, icon } from "../dom.js";
import { errorText, t } from "../i18n.js";
import { prefs } from "../prefs.js";
import { Session } from "../session.js";
import { QuickPicker } from "../table/quick-picker.js";
import { playSolo } from "../table/solo.js";
import { guide } from "../ui/guide.js";
import { openTable } from "../ui/opening.js";
import { homeLink, retryButton, showNotice, toolLink } from "../ui/page.js";

/** @import { Ticket, View } from "../types.js" */

/** @param {string} code */
const showTrouble = (code) => showNotice(errorText(code), retryButton(start), homeLink());

/** The round under way, kept for a change of language but not for a reload. @type {Ticket | undefined} */
let round;

export async function start() {
  showNotice(t("connecting"));
  try {
    round ??= await openTable({ level: "medium", pace: prefs.duelPace, face: prefs.face || null });
    play(new Session(round));
  } catch (error) {
    showTrouble(codeOf(error));
  }
}

/** @param {Session} session */
function play(session) {
  function newRound() {
    session.close();
    round = undefined;
    // Not on reconnecting, as other pages do: here a reload would end the round.
    reloadIfStale();
    start();
  }
  session.on("end", (code) => {
    round = undefined;
    showTrouble(code);
  });
  const label = t("duel.again");
  const page = {
    Controls: QuickPicker,
    home: () => toolLink("home", t("home"), ""),
    tools: (/** @type {View} */ view) => [
      !view.result &&
        button(
          { class: "tool worded", "aria-label": label, "data-key": "again" },
          newRound,
          icon("again"),
          h("span", {}, label),
        ),
    ],
    afterGame: () => [
      h("div", { class: "row" }, button({ class: "button primary" }, newRound, label), homeLink()),
    ],
  };
  const below = h(
    "section",
    { class: "panel under-table", id: "guide" },
    h("h2", {}, t("guide")),
    guide("h3"),
  );
  playSolo(session, page, "duelPace", below);
}
