// Shows how a list was read, with a control for each part of the guess.

import { quoted } from "../cards/names.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { LONGEST_WORD, MOST_LINES, SMALLEST_PACK } from "../shell/lib/protocol.js";
import { icon } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { toggle } from "../shell/ui/fields.js";
import { ALL_SEPARATORS } from "./cells.js";
import { correct, editing } from "./draft.js";
import { clipped, isTooLong } from "./lines.js";
import { MOST_ROWS } from "./list.js";
import { menu, options } from "./menu.js";

/** @import { Separator } from "./cells.js" */
/** @import { Reading, Remark, Row } from "./list.js" */

const LIMITS = { longest: LONGEST_WORD, fewest: SMALLEST_PACK, rows: MOST_ROWS };

/** @param {Remark} remark */
export const remarkText = ({ cause, word = "", ...numbers }) =>
  t(`list.${cause}`, { ...LIMITS, ...numbers, word: quoted(word) });

/** Other cells make other columns. @param {string} separator */
const splitAt = (separator) =>
  correct({ separator: /** @type {Separator} */ (separator), columns: undefined });

/** @param {Reading} reading */
function commaQuestion({ innerComma }) {
  const answers = ["none", "comma"].map((separator) =>
    button({}, () => splitAt(separator), t(`grid.comma.${separator}`)),
  );
  const question = h(
    "p",
    { class: "notice" },
    t("grid.comma", { word: quoted(clipped(innerComma)) }),
  );
  return h("div", { key: "comma", class: "row comma-question" }, question, answers);
}

/** @param {Reading} reading */
function stretchMenu({ stretches, from }) {
  const all = stretches[stretches.length - 1].last;
  const items = options(
    stretches.map((one) => [one.from, t("grid.stretch.option", { ...one, all })]),
    from,
  );
  return menu("stretch", t("grid.stretch", { most: MOST_LINES }), items, (chosen) =>
    correct({ from: Number(chosen) }),
  );
}

/** @param {Reading} reading */
function head({ allColumns, columns }) {
  const cells = allColumns.map((column, at) => {
    const isUsed = columns.includes(column);
    const toggled = allColumns.filter((one) => columns.includes(one) !== (one === column));
    const onchange = () => correct({ columns: toggled });
    const box = h("input", { type: "checkbox", checked: isUsed, onchange });
    const label = h("label", {}, box, icon("check"), t("grid.column", { number: at + 1 }));
    return h("th", { key: column, scope: "col" }, label);
  });
  const corner = h("th", { scope: "col" }, t("grid.line"));
  return h("thead", {}, h("tr", {}, corner, cells));
}

/** @param {Row} row @param {Reading} reading */
function body({ key, number, cells, isUsable, isUsed, remark }, { allColumns, columns }) {
  const box = h("input", {
    type: "checkbox",
    checked: isUsed,
    disabled: !isUsable,
    "aria-label": t("grid.row", { line: number }),
    onchange: () => correct({ ticks: { ...editing.now.draft.corrections.ticks, [key]: !isUsed } }),
  });
  const shown = allColumns.map((column) => {
    const cell = cells[column] ?? "";
    const text = isTooLong(cell) ? `${clipped(cell)}…` : cell;
    return h(
      "td",
      { "data-unused": !columns.includes(column) },
      h("bdi", { translate: "no" }, text),
    );
  });
  const tick = h(
    "th",
    { scope: "row", rowspan: remark ? 2 : 1 },
    h("label", {}, box, icon("check"), String(number)),
  );
  const note = remark && h("td", { colspan: allColumns.length }, remarkText(remark));
  return h(
    "tbody",
    { "data-unused": !isUsed, "data-doubted": !isUsed && Boolean(remark) },
    h("tr", {}, tick, shown),
    note && h("tr", { class: "remark" }, note),
  );
}

/** @param {Reading} reading */
export function grid(reading) {
  const { rows, words, allColumns, columns } = reading;
  const separators = options(
    ALL_SEPARATORS.map((one) => [one, t(`separator.${one}`)]),
    reading.separator,
  );
  const table = h(
    "table",
    {},
    (allColumns.length > 1 || !columns.length) && head(reading),
    rows.map((row) => body(row, reading)),
  );
  return [
    reading.innerComma && commaQuestion(reading),
    reading.stretches.length > 1 && stretchMenu(reading),
    h(
      "div",
      { key: "grid", class: "field" },
      t("grid.used", { used: words.length, all: rows.length }),
      h("div", { class: "list-grid", role: "group", tabindex: 0, "aria-label": t("grid") }, table),
    ),
    menu("separator", t("grid.separator"), separators, splitAt),
    reading.hasMarkers &&
      toggle("grid.markers", reading.dropsMarkers, (dropsMarkers) =>
        correct({ dropsMarkers, columns: undefined }),
      ),
  ];
}
