// This device's records: the classic table, the daily deal, and its recent games.

import { calendar } from "../progress/calendar.js";
import { recentGames } from "../shell/device/recent.js";
import { asList } from "../shell/device/storage.js";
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

/** @param {unknown[]} names */
const namesText = (names) => listOf(names.map((name) => isolate(String(name))));

/** On a shared device, the outcome is nobody's own. @param {Played} played */
function sharedSummary({ name, opponents, winners }) {
  const names = asList(winners);
  return {
    title: t("records.shared", { names: namesText([name, ...opponents]) }),
    facts: [names.length > 0 && t("records.wonBy", { names: namesText(names) })],
    mark: h("i"),
  };
}

/** @param {Played} played @param {boolean} counts */
const ownSummary = ({ books, opponents, outcome, level, kind }, counts) => ({
  title: t(`records.${outcome}`, { names: namesText(opponents) }),
  facts: [
    kind === "daily" && t("daily"),
    kind === "friends" && t("records.friends"),
    level && LEVELS.includes(level) && t(`level.${level}`),
    t("count.books", { count: books }),
    !counts && !kind && t("records.uncounted"),
  ],
  mark: h("i", { "data-outcome": outcome }),
});

/** @param {Played} played @param {boolean} counts */
function gameLink(played, counts) {
  const { game, at, kind } = played;
  const when = new Date(at).toLocaleString(`${language.now.tag}-u-nu-latn`, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const { title, facts, mark } =
    kind === "shared" ? sharedSummary(played) : ownSummary(played, counts);
  const text = h(
    "span",
    {},
    h("b", {}, title),
    h("small", {}, facts.filter(Boolean).join(" · ")),
    h("small", {}, when),
  );
  return h(
    "li",
    { key: game },
    link({}, `r/${encodeURIComponent(game)}`, mark, text, icon("play")),
  );
}

const FIRST_SHOWN = 5;

function recentList() {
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
