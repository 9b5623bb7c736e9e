// The asks so far: the last one on the table, and all of them in a sheet.

import { chipOf } from "../../cards/looks.js";
import { packOf } from "../../cards/pack.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { face, icon } from "../../shell/ui/art.js";
import { button } from "../../shell/ui/buttons.js";
import { openSheet } from "../../shell/ui/sheets.js";
import { byAsk, isMove, sinceLastTurn } from "../model/log.js";
import { asAtAsk } from "../model/scene.js";
import { narrateEntry } from "../model/sentences.js";
import { showsRecap } from "../model/status.js";
import { mayAsk, tableState } from "../model/table.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { LogEvent } from "../model/log.js" */
/** @import { TableState } from "../model/table.js" */

/** Who asked for what, and then what came of it. @param {View} scene @param {LogEvent[][]} entries @param {number} number */
function renderEntry(scene, entries, number) {
  const [first] = entries[number];
  const [opening, ...outcome] = narrateEntry(scene, entries, number);
  return [
    isMove(first) && face(asAtAsk(scene, number).seats[first.seat].face),
    first.type === "ask" && chipOf(packOf(scene), first.rank, first.suits?.[0]),
    h("p", {}, h("b", {}, opening), h("span", {}, ` ${outcome.join(" ")}`)),
  ];
}

/** The newest first, with those since the reader's last turn set apart. @param {TableState} state */
function renderLog({ scene, log }) {
  const entries = byAsk(log);
  const rows = entries
    .map((_, key) => h("li", { key }, renderEntry(scene, entries, key)))
    .reverse();
  const recent = rows.splice(0, scene.you === null ? 0 : sinceLastTurn(log, scene.you).length);
  return h(
    "div",
    { class: "log", role: "group", tabindex: 0, "aria-label": t("log") },
    recent.length > 0 && [
      h("h3", {}, t("since")),
      h("ul", { key: "recent", "aria-label": t("since") }, recent),
      h("h3", {}, t("earlier")),
    ],
    h("ul", {}, rows),
  );
}

export function openLog() {
  openSheet(() => {
    const state = tableState();
    return { title: t("log"), body: [state.view.options.aids && renderLog(state)] };
  });
}

/** @param {TableState} state */
export function renderRecap(state) {
  const entries = byAsk(state.log);
  const last = entries.length - 1;
  // Only at the reader's turn, since at other times the water is tapped to hurry the computers.
  const earlier =
    mayAsk(state) &&
    last > 1 &&
    button({ class: "tool labelled" }, openLog, icon("log"), h("span", {}, t("earlier")));
  const isShown = showsRecap(state) && last >= 0;
  return h(
    "div",
    { class: "recap" },
    isShown && [...renderEntry(state.scene, entries, last), earlier],
  );
}
