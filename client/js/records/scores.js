// The records of the classic table: in all, and for each level and size that has been played.

import { figures, percent } from "../progress/figures.js";
import { figuresOf } from "../progress/next-table.js";
import { ownHistory, recordFor, TABLES } from "../shell/device/wins.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { computerFaces, icon } from "../shell/ui/art.js";
import { link } from "../shell/ui/buttons.js";
import { recordText } from "../shell/ui/wins.js";

/** @import { Counted, Totals } from "../shell/device/wins.js" */

const GAMES_CHARTED = 20;

/** A bar of books for each game. @param {Counted[]} games */
function chart(games) {
  const most = Math.max(1, ...games.map(({ books }) => books));
  const bars = games.map(({ books, outcome }) =>
    h("span", { "data-outcome": outcome, style: { "--share": books / most } }, String(books)),
  );
  const told = games.map(
    ({ books, outcome }) => `${t(`outcome.${outcome}`)}: ${t("count.books", { count: books })}`,
  );
  const legend = ["won", "tied", "lost"].map((outcome) =>
    h("span", {}, h("i", { "data-outcome": outcome }), t(`outcome.${outcome}`)),
  );
  return h(
    "div",
    { class: "form" },
    h("small", {}, t("records.chart")),
    h("div", { class: "bars", role: "img", "aria-label": told.join("; ") }, bars),
    h("small", { class: "legend", "aria-hidden": true }, legend),
  );
}

/** @param {{games: number, wins: number}} total @param {Counted[]} known */
function figuresFor({ games, wins }, known) {
  const { streak, longest, hitRate } = figuresOf(known);
  /** @type {Parameters<typeof figures>[0]} */
  const pairs = [
    [t("records.games"), games],
    [t("records.share"), percent(wins / games)],
    [t("records.hits"), percent(hitRate)],
    [t("records.streak"), streak],
    [t("records.longest"), longest],
  ];
  return known.length ? pairs : pairs.slice(0, 2);
}

/** @param {(typeof TABLES)[number] & {record: Totals}} table @param {Counted[]} known @param {boolean} isOpen */
function tableCard({ level, computers, name, record }, known, isOpen) {
  const title = `${t(`level.${level}`)} · ${t("count.computers", { count: computers })}`;
  const pairs = figuresFor(record, known);
  const summary = h(
    "summary",
    {},
    h("span", { class: "faces" }, computerFaces(computers)),
    h("span", {}, h("b", {}, title), " ", h("small", {}, recordText(record))),
    icon("forward"),
  );
  const details = [
    figures(pairs.slice(0, 3)),
    known.length > 0 && figures(pairs.slice(3)),
    known.length > 0 && chart(known.slice(-GAMES_CHARTED)),
    known.length < record.games &&
      h("small", {}, t("records.older", { number: record.games - known.length })),
  ];
  return h("details", { key: name, open: isOpen }, summary, h("div", { class: "stack" }, details));
}

export function scores() {
  const history = ownHistory();
  const known = history.games;
  const played = TABLES.map((table) => ({
    ...table,
    record: recordFor(table.level, table.computers, history),
  })).filter(({ record }) => record.games);
  const about = h("small", {}, t("records.about"));
  if (!played.length) {
    const play = link({ class: "button primary" }, "", icon("play"), t("play"));
    return h("div", { class: "scores stack" }, h("p", {}, t("records.empty")), play, about);
  }
  /** @param {"games" | "wins"} field */
  const sum = (field) => played.reduce((total, { record }) => total + record[field], 0);
  const latest = known.at(-1)?.table ?? played[0].name;
  const cards = played.map((table) => {
    const its = known.filter((game) => game.table === table.name);
    return tableCard(table, its, table.name === latest);
  });
  return h(
    "div",
    { class: "scores stack" },
    played.length > 1 &&
      figures(figuresFor({ games: sum("games"), wins: sum("wins") }, known).slice(0, 3)),
    h("div", { class: "list" }, cards),
    about,
  );
}
