// The game's asks so far, newest first.

import { chipOf } from "../../cards/looks.js";
import { packOf } from "../../cards/pack.js";
import { t } from "../../shell/lib/i18n.js";
import { h } from "../../shell/lib/nodes.js";
import { byAsk } from "../model/log.js";
import { narrateEntry } from "../model/sentences.js";

/** @import { Seen } from "../model/table.js" */

/** @param {Seen} seen */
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
