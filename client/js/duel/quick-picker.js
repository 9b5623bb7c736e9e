// The duel's way to ask: one tap, on a card or on its rank's button.

import { chipOf } from "../cards/looks.js";
import { packOf } from "../cards/pack.js";
import { byRank } from "../shell/lib/cards.js";
import { h } from "../shell/lib/dom.js";
import { direction, t } from "../shell/lib/i18n.js";
import { button } from "../shell/ui/buttons.js";
import { readyAsk } from "../table/model/choice.js";
import { askWords } from "../table/model/sentences.js";
import { table } from "../table/model/table.js";
import { dragToAsk } from "../table/ui/picker.js";

/** @import { Rank } from "../shell/lib/protocol.js" */
/** @import { TableState } from "../table/model/table.js" */
/** @import { Session } from "../table/net/session.js" */
/** @import { Controls } from "../table/ui/game.js" */

/** @param {Session} session @returns {Controls} */
export function quickPicker(session) {
  /** @param {TableState} state @param {Rank} rank */
  function askFor(state, rank) {
    const ask = readyAsk(state, { rank });
    if (ask) session.ask(ask);
    table.set({ choice: {} });
  }
  /** @param {TableState} state @param {Rank} rank */
  function rankButton(state, rank) {
    const classes = rank === state.choice.rank ? "button primary" : "button";
    const attributes = {
      key: rank,
      class: classes,
      dir: direction(),
      "data-play": true,
      "aria-disabled": !readyAsk(state, { rank }),
    };
    const label = t("ask.for", askWords(state.scene, { rank }));
    return button(attributes, () => askFor(state, rank), chipOf(packOf(state.scene), rank), label);
  }
  return {
    pickRank: askFor,
    drag: dragToAsk(session),
    rankMarks: (state, rank) => ({ "aria-disabled": !readyAsk(state, { rank }) }),
    actions: (state) => [
      h(
        "div",
        { class: "quick-asks", role: "group", dir: "ltr", "aria-label": t("ask") },
        [...byRank(state.scene.hand).keys()].map((rank) => rankButton(state, rank)),
      ),
    ],
    prompt: () => t("prompt.quick"),
  };
}
