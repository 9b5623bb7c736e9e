// On the result, the pairs that the reader slipped on. Nobody is shown another's.

import { packOf } from "../cards/pack.js";
import { h } from "../shell/lib/dom.js";
import { isolate, t } from "../shell/lib/i18n.js";
import { icon } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { openSheet } from "../shell/ui/sheets.js";
import { asPlayed } from "../table/model/scene.js";
import { pair } from "./faces.js";
import { slipsOf } from "./slips.js";

/** @import { TableState } from "../table/model/table.js" */
/** @import { Session } from "../table/net/session.js" */

/** @param {TableState} state @param {string} id */
function practice({ scene, log }, id) {
  const rows = slipsOf(scene, log, id).map((slip) => h("li", {}, pair(packOf(scene), slip)));
  return rows.length ? h("ul", { class: "practice" }, rows) : h("p", {}, t("recall.none"));
}

/** @param {TableState} state @param {Session & {ids?: string[]}} session `ids` are a device's people. */
export function ownSlips(state, { ids = [state.view.me] }) {
  const players = asPlayed(state.scene).seats.filter(({ id }) => ids.includes(id));
  if (!players.length) return undefined;
  if (ids.length === 1) {
    const heading = h("h3", {}, t("recall.practise"));
    return h("section", { class: "own-slips" }, heading, practice(state, ids[0]));
  }
  // Everyone has a button, so that the buttons do not say who slipped.
  const buttons = players.map(({ id, name }) => {
    const title = t("recall.practiseFor", { name: isolate(name) });
    const open = () => openSheet(() => ({ title, body: [practice(state, id)] }));
    return button({ key: id }, open, icon("eye"), title);
  });
  return h("section", { class: "own-slips" }, buttons);
}
