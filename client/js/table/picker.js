// The classic way to ask: pick a rank, pick an opponent, press Ask.

import { button, face, focusOn, redraw, set, setText } from "../dom.js";
import { t } from "../i18n.js";
import { prefs } from "../prefs.js";
import { Board } from "./board.js";
import { rankChip, rankWords } from "./cards.js";
import { nameIn } from "./words.js";

/** @import { Ask, View } from "../types.js" */

/** The seats that can be asked. @param {View} view */
export const targetsIn = (view) =>
  view.seats.flatMap((seat, index) => (seat.cards && index !== view.you ? [index] : []));

/** A click that came from a key, not a pointer. @param {MouseEvent} event */
const byKeyboard = (event) => event.detail === 0;

export class Picker {
  /** @type {string | undefined} */
  #rank;
  /** @type {number | undefined} */
  #target;
  /** @type {number[]} */
  #targets = [];
  #onChange;
  #cancel = button({}, () => this.pick({}));
  #ask;

  /** @param {(ask: Ask) => void} onAsk @param {() => void} onChange */
  constructor(onAsk, onChange) {
    this.#onChange = onChange;
    this.board = new Board({
      rank: (rank, event) => this.#advance({ rank, target: this.#target }, event),
      seat: (target, event) => this.#advance({ rank: this.#rank, target }, event),
    });
    this.#ask = button({ class: "button primary" }, (event) => {
      const ask = this.#chosen();
      this.pick({});
      if (ask) onAsk(ask);
      if (byKeyboard(event)) this.board.hand.focus();
    });
    this.board.actions.append(this.#cancel, this.#ask);
    this.board.element.addEventListener("keydown", ({ key }) => key === "Escape" && this.pick({}));
  }

  /** @param {Partial<Ask>} ask */
  pick({ rank, target }) {
    [this.#rank, this.#target] = [rank, target];
    this.#onChange();
  }

  /** A choice can be made ready at any time; only Ask has to wait. @param {View} view @param {boolean} mayAsk */
  draw(view, mayAsk) {
    const { groups } = this.board.hand;
    this.#targets = targetsIn(view);
    if (!groups.has(this.#rank ?? "")) this.#rank = undefined;
    if (!this.#targets.includes(this.#target ?? -1)) this.#target = undefined;
    for (const [rank, group] of groups) set(group, { "aria-pressed": rank === this.#rank });
    for (const { player, index } of this.board.seats) {
      if (player.tagName !== "BUTTON") continue;
      const isPicked = index === this.#pickedTarget() && (mayAsk || index === this.#target);
      set(player, { "aria-pressed": isPicked, "aria-disabled": !this.#targets.includes(index) });
    }
    const hasChoice = this.#rank !== undefined || this.#target !== undefined;
    set(this.board.element, {
      "data-picking": mayAsk && (this.#rank ? (this.#chosen() ? "" : "seat") : "rank"),
    });
    setText(set(this.#cancel, { "aria-disabled": !hasChoice }), t("cancel"));
    const ask = this.#chosen();
    const inPictures = prefs.pictures && ask;
    redraw(set(this.#ask, { "aria-disabled": !(mayAsk && ask) }), inPictures, () => [
      t("ask"),
      ...(inPictures ? [face(view.seats[ask.target].face), rankChip(ask.rank)] : []),
    ]);
  }

  /** What to do next. @param {View} view */
  prompt(view) {
    const ask = this.#chosen();
    if (ask) return t("prompt.ask", { ...rankWords(ask.rank), name: nameIn(view, ask.target) });
    return this.#rank ? t("prompt.seat", rankWords(this.#rank)) : t("prompt.rank");
  }

  #pickedTarget() {
    return this.#targets.length === 1 ? this.#targets[0] : this.#target;
  }

  #chosen() {
    const [rank, target] = [this.#rank, this.#pickedTarget()];
    return rank === undefined || target === undefined ? undefined : { rank, target };
  }

  /** By keyboard, each pick moves the focus on to the next step. @param {Partial<Ask>} ask @param {MouseEvent} event */
  #advance(ask, event) {
    this.pick(ask);
    if (!byKeyboard(event)) return;
    if (this.#chosen()) focusOn(this.#ask);
    else if (!this.#rank) this.board.hand.focus();
    else if (this.#targets.length) focusOn(this.board.seats[this.#targets[0]].player);
  }
}
