// The asks so far: all of them in sentences, and those since the reader's last turn in pictures.

import { chipOf } from "../../cards/looks.js";
import { packOf } from "../../cards/pack.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { face, icon, picture } from "../../shell/ui/art.js";
import { byAsk, sinceLastTurn } from "../model/log.js";
import { narrateEntry } from "../model/sentences.js";

/** @import { Asked } from "../../shell/lib/protocol.js" */
/** @import { LogEvent } from "../model/log.js" */
/** @import { TableState } from "../model/table.js" */

/** @param {TableState} state */
export function renderLog({ scene, log }) {
  const entries = byAsk(log).map(([first], key, all) => {
    const [opening, ...outcome] = narrateEntry(scene, all, key);
    return h(
      "li",
      { key },
      first.type === "ask" && chipOf(packOf(scene), first.rank, first.suits?.[0]),
      h("p", {}, h("b", {}, opening), h("span", {}, ` ${outcome.join(" ")}`)),
    );
  });
  const attributes = { class: "log", reversed: true, tabindex: 0, "aria-label": t("log") };
  return h("ol", attributes, entries.reverse());
}

/** @param {LogEvent} event */
function markOf(event) {
  if (event.type === "give") return h("b", {}, `+${event.cards.length}`);
  if (event.type === "go_fish") return picture("cards", "fish", "face");
  if (event.type === "draw") return event.lucky && h("b", {}, "+1");
  return event.type === "book" && icon("cup");
}

/** The newest shows, if not all can. @param {HTMLElement} list */
const mount = (list) => list.scrollTo(0, list.scrollHeight);

/** @param {TableState} state */
export function renderSince({ scene, view, log }) {
  const [entries, all] = [sinceLastTurn(log, scene.you), byAsk(log)];
  if (!view.options.aids || !entries.length) return undefined;
  const rows = entries.map(([first, ...outcome], index) => {
    const { seat, target, rank, suits } = /** @type {Asked} */ (first);
    const text = narrateEntry(scene, all, all.length - entries.length + index).join(" ");
    const pictured = h(
      "span",
      { role: "img", "aria-label": text, title: text },
      face(scene.seats[seat].face),
      icon("forward"),
      face(scene.seats[target].face),
      chipOf(packOf(scene), rank, suits?.[0]),
      outcome.map(markOf),
    );
    return h("li", {}, pictured);
  });
  const attributes = { key: all.length, class: "since", tabindex: 0, mount };
  return h("ol", { ...attributes, "aria-label": t("since"), title: t("since") }, rows);
}
