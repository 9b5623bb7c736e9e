// The duel's way to ask: one button for each rank held, and one tap plays it.

import { button, h, redraw, set } from "../dom.js";
import { t } from "../i18n.js";
import { Board } from "./board.js";
import { byRank, rankChip, rankWords } from "./cards.js";
import { targetsIn } from "./picker.js";

/** @import { Ask, View } from "../types.js" */

export class QuickPicker {
  board = new Board();
  #buttons = h("div", { class: "quick-asks", role: "group" });
  #target = 0;
  #onAsk;

  /** @param {(ask: Ask) => void} onAsk */
  constructor(onAsk) {
    this.#onAsk = onAsk;
    this.board.actions.append(this.#buttons);
  }

  /** Point at a rank's button without playing it. @param {Partial<Ask>} ask */
  pick({ rank }) {
    for (const child of this.#buttons.querySelectorAll("button")) {
      set(child, { "data-suggested": child.dataset.key === rank });
    }
  }

  /** @param {View} view @param {boolean} mayAsk */
  draw(view, mayAsk) {
    [this.#target] = targetsIn(view);
    const labels = [...byRank(view.hand).keys()].map((rank) => [
      rank,
      t("ask.for", rankWords(rank)),
    ]);
    redraw(this.#buttons, labels, () =>
      labels.map(([rank, label]) => {
        const ask = () => this.#onAsk({ rank, target: this.#target });
        return button({ "data-key": rank }, ask, rankChip(rank), label);
      }),
    );
    set(this.#buttons, { "aria-label": t("ask") });
    for (const child of this.#buttons.children) set(child, { "aria-disabled": !mayAsk });
    if (!mayAsk) this.pick({});
  }

  prompt() {
    return t("prompt.quick");
  }
}
