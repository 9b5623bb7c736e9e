// The classic way to ask: pick a rank (and its card, if the kind asks for one), pick an opponent,
// press Ask. Or drag the cards onto the opponent.

import { suitAskedFor } from "../../cards/kinds.js";
import { chipOf } from "../../cards/looks.js";
import { wordsFor } from "../../cards/names.js";
import { isPictured, packOf } from "../../cards/pack.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { face } from "../../shell/ui/art.js";
import { button, byKeyboard } from "../../shell/ui/buttons.js";
import { moveFocus, restFocus } from "../../shell/ui/focus.js";
import { askFrom, filledIn, nextPick, readyAsk, suitsOnOffer, targetsIn } from "../model/choice.js";
import { askWords, nameIn } from "../model/sentences.js";
import { table } from "../model/table.js";
import { seatNear } from "./drag.js";

/** @import { Choice, TableState } from "../model/table.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Controls } from "./game.js" */

const CONTROLS = {
  suit: ".wants button",
  seat: "button.player[aria-disabled=false]",
  partner: ".partners",
};

/** By keyboard, each pick moves the focus on to the next step. @param {TableState} state @param {Choice} pick @param {MouseEvent} event */
function advance({ scene }, pick, event) {
  const choice = { ...table.now.choice, ...pick };
  table.set({ choice });
  if (!byKeyboard(event)) return;
  const next = nextPick(scene, choice);
  if (next === "rank") restFocus();
  else moveFocus(next ? CONTROLS[next] : ".actions .primary");
}

/** @param {TableState} state @param {Session} session */
function actions(state, session) {
  const { scene, choice } = state;
  const [ask, pack] = [askFrom(scene, choice), packOf(scene)];
  /** @param {MouseEvent} event */
  function clear(event) {
    table.set({ choice: {} });
    if (byKeyboard(event)) restFocus();
  }
  /** @param {MouseEvent} event */
  function send(event) {
    if (ask) session.ask(ask);
    clear(event);
  }
  const isBlank = choice.rank === undefined && choice.target === undefined;
  return [
    button(
      { key: "cancel", "aria-disabled": isBlank, "data-repeatable": true },
      clear,
      t("cancel"),
    ),
    button(
      {
        class: "button primary",
        "aria-disabled": !readyAsk(state, choice),
        "data-repeatable": true,
      },
      send,
      t("ask"),
      ask &&
        isPictured(pack) && [
          face(scene.seats[ask.target].face),
          chipOf(pack, ask.rank, suitAskedFor(pack.kind, scene.hand, ask)),
        ],
    ),
  ];
}

/** @param {TableState} state */
function prompt({ scene, choice }) {
  const { rank, suit, target } = filledIn(scene, choice);
  const words = rank && askWords(scene, { rank, suit });
  const name = target === undefined ? "" : nameIn(scene, target);
  return t(`prompt.${nextPick(scene, choice) || "ask"}`, { ...words, name });
}

/** A drop that does not make an ask, or not yet, is kept as the choice. @param {Session} session @returns {Controls["drag"]} */
export const dragToAsk = (session) => (state, rank, point, isDropped) => {
  const { scene, choice: old } = state;
  const target = seatNear(point, targetsIn(scene));
  const choice = { rank, target, suit: rank === old.rank ? old.suit : undefined };
  const ask = isDropped && target !== undefined && readyAsk(state, choice);
  if (ask) session.ask(ask);
  if (ask || rank !== old.rank || target !== old.target) table.set({ choice: ask ? {} : choice });
};

/** @param {Session} session @returns {Controls} */
export const picker = (session) => ({
  pickRank: (state, rank, event) =>
    advance(state, rank === state.choice.rank ? {} : { rank, suit: undefined }, event),
  pickSuit: (state, suit, event) => advance(state, { suit }, event),
  pickSeat: (state, target, event) => advance(state, { target }, event),
  drag: dragToAsk(session),
  rankMarks: ({ choice }, rank) => ({
    "aria-pressed": rank === choice.rank,
    "data-repeatable": true,
  }),
  actions: (state) => actions(state, session),
  prompt,
});

/** @param {TableState} state @param {Controls} controls */
export function renderSuitChoice(state, { pickSuit }) {
  const { rank, suit: picked } = filledIn(state.scene, state.choice);
  const [pack, suits] = [packOf(state.scene), suitsOnOffer(state.scene, rank)];
  if (!rank || !pickSuit || !suits.length) return undefined;
  const buttons = suits.map((suit) =>
    button(
      { key: suit, class: "want", "aria-pressed": suit === picked, "data-repeatable": true },
      (event) => pickSuit(state, suit, event),
      chipOf(pack, rank, suit),
      h("span", { class: "unseen" }, wordsFor(pack, rank, suit).wanted),
    ),
  );
  return h("div", { class: "wants", role: "group", "aria-label": t("prompt.suit") }, buttons);
}
