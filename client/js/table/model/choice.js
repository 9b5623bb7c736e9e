// The ask that is being put together. A choice can be made at any time; only asking has to wait.

import { suitsWanted } from "../../cards/kinds.js";
import { packOf } from "../../cards/pack.js";
import { rankOf } from "../../shell/lib/cards.js";
import { maySend } from "./table.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { Choice, TableState } from "./table.js" */

/** The seats that can be asked. @param {View} view */
export const targetsIn = (view) =>
  view.seats.flatMap((seat, index) => (seat.cards && index !== view.you ? [index] : []));

/** The cards of a set that an ask could name, if it has to name one. @param {View} scene @param {string} [rank] */
export function suitsOnOffer(scene, rank) {
  const { kind } = packOf(scene);
  return rank && kind.namesCard ? suitsWanted(kind, scene.hand, rank) : [];
}

/** As much of a choice as the table still allows. @param {View} scene @param {Choice} choice @returns {Choice} */
export function stillValid(scene, choice) {
  const rank = scene.hand.map(rankOf).find((held) => held === choice.rank);
  return {
    rank,
    suit: suitsOnOffer(scene, rank).find((suit) => suit === choice.suit),
    target: targetsIn(scene).find((seat) => seat === choice.target),
  };
}

/** With whatever needs no picking: a sole opponent, or a set's last card. @param {View} scene @param {Choice} choice @returns {Choice} */
export function filledIn(scene, choice) {
  const { rank, suit, target } = stillValid(scene, choice);
  const [suits, targets] = [suitsOnOffer(scene, rank), targetsIn(scene)];
  return {
    rank,
    suit: suits.length === 1 ? suits[0] : suit,
    target: targets.length === 1 ? targets[0] : target,
  };
}

/** What has yet to be picked. @param {View} scene @param {Choice} choice */
export function nextPick(scene, choice) {
  const { rank, suit, target } = filledIn(scene, choice);
  if (!rank) return "rank";
  if (!suit && suitsOnOffer(scene, rank).length) return "suit";
  if (target === undefined) return "seat";
  return packOf(scene).hasRecall && !choice.partner ? "partner" : "";
}

/** The whole ask, if the choice makes one. @param {View} scene @param {Choice} choice */
export function askFrom(scene, choice) {
  const { rank, suit, target } = filledIn(scene, choice);
  if (!rank || target === undefined || nextPick(scene, choice)) return undefined;
  return {
    rank,
    target,
    ...(suit && { suit }),
    ...(choice.partner && { partner: choice.partner }),
  };
}

/** The ask, if it can go now. The view judges it too, as the board may be behind. @param {TableState} state @param {Choice} choice */
export function readyAsk(state, choice) {
  const [shown, real] = [askFrom(state.scene, choice), askFrom(state.view, choice)];
  return maySend(state) && JSON.stringify(shown) === JSON.stringify(real) ? real : undefined;
}
