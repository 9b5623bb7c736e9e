// A daily result beside Expert's: under the table's own result, and on a page for later visits.

import { calendar } from "../progress/calendar.js";
import { doneDays, keepDays, streaksOf } from "../progress/daily-results.js";
import { dateText } from "../progress/figures.js";
import { today } from "../shell/device/recent.js";
import { h } from "../shell/lib/dom.js";
import { errorText, t } from "../shell/lib/i18n.js";
import { slice } from "../shell/lib/state.js";
import { codeOf, request } from "../shell/net/http.js";
import { icon } from "../shell/ui/art.js";
import { button, link } from "../shell/ui/buttons.js";
import { page } from "../shell/ui/page.js";
import { openSheet } from "../shell/ui/sheets.js";
import { openShareSheet } from "./share.js";

/** @import { Done } from "../progress/daily-results.js" */
/** @import { Par } from "../shell/lib/protocol.js" */
/** @import { TableState } from "../table/model/table.js" */

/** By date: Expert's books, the reason why they are not known, or undefined while they are asked for. */
const pars = slice("pars", /** @type {Record<string, number | string | undefined>} */ ({}));

/** Undefined while it is on its way. @param {string} date */
const parOf = (date) => doneDays()[date]?.expert ?? pars.now[date];

/** Also keeps it with that day's result, if there is one. @param {string} date */
export async function fetchPar(date) {
  if (typeof parOf(date) !== "number") {
    // One request at a time, or the failure of one could be shown in place of another's answer.
    if (date in pars.now && pars.now[date] === undefined) return;
    pars.set({ [date]: undefined });
    /** @type {Par | string} */
    const answer = await request(`api/daily/${date}`).catch(codeOf);
    pars.set({ [date]: typeof answer === "string" ? answer : answer.books[0] });
  }
  const [done, expert] = [doneDays()[date], parOf(date)];
  if (done && typeof expert === "number") keepDays({ [date]: { ...done, expert } });
}

/** @param {string} date @param {number} books */
function comparison(date, books) {
  const par = parOf(date);
  if (typeof par === "string") {
    const retry = button({ class: "link" }, () => fetchPar(date), t("retry"));
    return [h("p", {}, `${t("daily.noPar")} ${errorText(par)}`), retry];
  }
  const most = Math.max(1, books, par ?? 0);
  /** @param {string} name @param {number | undefined} count */
  function bar(name, count) {
    const style = { "--share": (count ?? 0) / most };
    const text = count === undefined ? "…" : t("count.books", { count });
    return h("div", { style }, h("dt", {}, name), h("dd", {}, h("i"), text));
  }
  const word = par === undefined ? "" : books > par ? "beat" : books < par ? "behind" : "level";
  return [
    h("dl", {}, bar(t("you"), books), bar(t("level.expert"), par)),
    h("p", { role: "status" }, word && t(`daily.${word}`)),
  ];
}

/** @param {string} date @param {number} books @param {string} note */
const card = (date, books, note) =>
  h(
    "div",
    { class: "par" },
    h("b", {}, dateText(date)),
    comparison(date, books),
    h("small", {}, note),
  );

/** A streak goes with the latest result only. @param {string} date */
function streakAt(date) {
  const done = doneDays();
  return Object.keys(done).some((other) => other > date) ? 0 : streaksOf(done).streak;
}

/** @param {string} date */
function streakNote(date) {
  const count = streakAt(date);
  const streak = count > 1 ? `${t("daily.streak", { count })} · ` : "";
  return date < today() ? streak + t("daily.first") : streak + t("daily.tomorrow");
}

/** @param {string} date @param {Done} done */
function shareButton(date, done) {
  const result = () => ({ ...(doneDays()[date] ?? done), date, streak: streakAt(date) });
  const share = () => openShareSheet(result);
  return button({ class: "button primary" }, share, icon("share"), t("invite.share"));
}

const openCalendar = () => openSheet(() => ({ title: t("daily"), body: calendar() }));

/** @param {string} date @param {TableState} state */
export function afterDaily(date, { scene: view }) {
  const done = doneDays()[date];
  const counts = done?.game === view.game;
  return [
    card(date, view.seats[0].books.length, counts ? streakNote(date) : t("daily.fun")),
    h(
      "div",
      { class: "row" },
      counts && shareButton(date, done),
      button({}, openCalendar, t("daily.others")),
    ),
  ];
}

/** @param {string} date @param {Done} done @param {() => void} playAgain */
export const summaryPage = (date, done, playAgain) =>
  page(
    t("daily"),
    card(date, done.books, streakNote(date)),
    h("div", { class: "row" }, shareButton(date, done), button({}, playAgain, t("daily.again"))),
    link({ class: "link" }, `r/${encodeURIComponent(done.game)}`, t("result.replay")),
    h("h2", { class: "divider" }, t("daily.others")),
    calendar(),
  );
