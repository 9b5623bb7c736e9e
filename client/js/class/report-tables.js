// The report's two tables, for the screen and for paper.

import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";

/** @import { Child } from "../shell/lib/dom.js" */
/** @import { LineReport, Report } from "../shell/lib/protocol.js" */

const MOST_WORDS_NAMED = 5;

/** @param {string} text */
const word = (text) => h("bdi", { translate: "no" }, text);

/** @param {{word: string, count: number}[]} counts The commonest first. */
const wordCounts = (counts) => [
  ...counts
    .slice(0, MOST_WORDS_NAMED)
    .flatMap((one) => [
      h(
        "span",
        { class: "counted" },
        word(one.word),
        one.count > 1 && [" ", h("span", { class: "how-often" }, h("bdi", {}, `${one.count}×`))],
      ),
      " ",
    ]),
  counts.length > MOST_WORDS_NAMED && "…",
];

/** @param {string} key @param {Child[]} heading @param {{right: number, wrong: number}} score @param {Child[]} last */
const row = (key, heading, { right, wrong }, last) =>
  h(
    "tr",
    { key },
    h("th", { scope: "row" }, heading),
    h("td", {}, String(right)),
    h("td", {}, String(wrong)),
    h("td", {}, last),
  );

/** @param {string} first @param {string} last @param {Child[]} rows */
function table(first, last, rows) {
  const headings = [first, t("class.report.right"), t("class.report.wrong"), last];
  const head = headings.map((text) => h("th", { scope: "col" }, h("span", {}, text)));
  return h("table", { class: "tries" }, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
}

/** Count the fish has rows of fish for partners, which a teacher should not have to count. @param {LineReport} line */
export function withFishCounted(line) {
  /** @param {string} text */
  const fishIn = (text) => (/^🐟+$/u.test(text) ? [...text].length : Number.NaN);
  if (fishIn(line.partner) !== Number(line.word)) return line;
  /** @param {string} text */
  function counted(text) {
    const count = fishIn(text);
    return count ? t("count.fish", { count }) : text;
  }
  const mistakes = line.mistaken_for.map((one) => ({ ...one, word: counted(one.word) }));
  return { ...line, partner: counted(line.partner), mistaken_for: mistakes };
}

/** @param {LineReport} line */
function lineRow(line) {
  const { partner, mistaken_for: mistakes } = withFishCounted(line);
  const heading = [word(line.word), " ", h("small", {}, word(partner))];
  return row(`${line.word}\n${line.partner}`, heading, line, wordCounts(mistakes));
}

/** @param {Report} report */
export const wordsTable = ({ lines }) =>
  table(t("class.report.word"), t("class.report.mistaken"), lines.map(lineRow));

/** @param {Report["pupils"][number]} pupil */
function pupilRow(pupil) {
  const missed = pupil.lines
    .filter(({ wrong }) => wrong)
    .map((line) => ({ word: line.word, count: line.wrong }));
  return row(pupil.id, [word(pupil.name)], pupil, wordCounts(missed));
}

/** @param {Report} report */
export const pupilsTable = ({ pupils }) =>
  table(t("class.report.pupil"), t("class.report.missed"), pupils.map(pupilRow));
