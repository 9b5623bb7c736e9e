// How this device has done at a classic table, and what it might try next.

import { recordFor } from "../device/wins.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { redraw } from "../lib/state.js";
import { codeOf } from "../net/http.js";
import { loadPart } from "../net/parts.js";
import { icon } from "./art.js";

/** @import { Ticket } from "../device/tickets.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { View } from "../lib/protocol.js" */

/** @param {string} level @param {number} computers @param {boolean} counts */
export function winsLine(level, computers, counts) {
  if (!counts) return h("p", { class: "record" }, t("wins.notCounted"));
  const record = recordFor(level, computers);
  return record.games > 0 && h("p", { class: "record" }, icon("cup"), recordText(record));
}

/** @param {{wins: number, best: number}} record */
export const recordText = ({ wins, best }) =>
  t("wins.line", {
    wins: t("count.wins", { count: wins }),
    best: t("count.books", { count: best }),
  });

/** @typedef {{suggestion: (view: View) => Child, streak: () => Child,
 *   otherGames: (tickets: Ticket[]) => Child}} Progress
 */

/** @type {Progress | undefined} */
let progress;

async function loadProgress() {
  progress = await loadPart("progress");
  redraw();
}

/** That part comes only now, and the page does without it if it cannot. @param {(progress: Progress) => Child} render */
export const withProgress = (render) =>
  progress ? render(progress) : h("i", { hidden: true, mount: () => loadProgress().catch(codeOf) });
