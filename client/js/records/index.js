// This device's records: the classic table, the daily deal, and its recent games.

import { calendar } from "../progress/calendar.js";
import { recentGames } from "../shell/device/recent.js";
import { idsIn, ownHistory } from "../shell/device/wins.js";
import { h } from "../shell/lib/dom.js";
import { isolate, language, listOf, t } from "../shell/lib/i18n.js";
import { LEVELS } from "../shell/lib/protocol.js";
import { icon } from "../shell/ui/art.js";
import { link } from "../shell/ui/buttons.js";
import { disclosure } from "../shell/ui/fields.js";
import { page } from "../shell/ui/page.js";
import { show } from "../shell/ui/screen.js";
import { scores } from "./scores.js";
import { forgetOutcome, transfer } from "./transfer.js";

/** @import { Played } from "../shell/device/recent.js" */

/** @param {Played} played @param {boolean} counts */
function gameLink({ game, at, books, opponents, outcome, level, kind }, counts) {
  const when = new Date(at).toLocaleString(`${language.now.tag}-u-nu-latn`, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const names = listOf(opponents.map((name) => isolate(String(name))));
  const facts = [
    kind === "daily" && t("daily"),
    kind === "friends" && t("records.friends"),
    level && LEVELS.includes(level) && t(`level.${level}`),
    t("count.books", { count: books }),
    !counts && !kind && t("records.uncounted"),
  ];
  const text = h(
    "span",
    {},
    h("b", {}, t(`records.${outcome}`, { names })),
    h("small", {}, facts.filter(Boolean).join(" · ")),
    h("small", {}, when),
  );
  const mark = h("i", { "data-outcome": outcome });
  return h(
    "li",
    { key: game },
    link({}, `r/${encodeURIComponent(game)}`, mark, text, icon("play")),
  );
}

const FIRST_SHOWN = 5;

export function recentList() {
  const counted = idsIn(ownHistory());
  const links = recentGames().map((played) => gameLink(played, counted.has(played.game)));
  if (!links.length) return h("p", {}, t("records.none"));
  /** @param {typeof links} items */
  const list = (items) => h("ul", { class: "list games" }, items);
  return [
    list(links.slice(0, FIRST_SHOWN)),
    links.length > FIRST_SHOWN && disclosure(t("records.earlier"), list(links.slice(FIRST_SHOWN))),
  ];
}

/** @param {string} key */
const heading = (key) => h("h2", { class: "divider" }, t(key));

const recordsPage = () =>
  page(
    t("records"),
    scores(),
    heading("daily"),
    h("div", { key: "daily", class: "stack" }, calendar()),
    heading("records.recent"),
    recentList(),
    heading("transfer"),
    transfer(),
  );

export function openRecords() {
  forgetOutcome();
  show(recordsPage);
}
