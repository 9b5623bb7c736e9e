// What a hands-on player has to do now.

import { rankOf, suitOf } from "../shell/lib/cards.js";
import { isStep } from "../table/model/connection.js";
import { SMALLEST_TARGET_PX } from "../table/model/layout.js";
import { lastAsk } from "../table/model/log.js";
import { myStep } from "../table/model/table.js";

/** @import { Asked, Rank } from "../shell/lib/protocol.js" */
/** @import { TableState } from "../table/model/table.js" */

const CARD_HEIGHT = 1.4;

/** Only once the board has shown what led to it. @param {TableState} state */
export const stepOf = ({ view, scene, connection, isAnimating }) =>
  connection.isOnline && !isAnimating && scene.waiting ? myStep(view) : undefined;

/** @param {TableState} state */
export const isTaken = ({ connection }) => connection.unanswered.some(isStep);

/** @param {TableState} state */
export const askOf = ({ log }) => /** @type {Asked} */ (lastAsk(log));

/** The set to hand cards over from, or undefined if the true answer is "Go fish!". @param {TableState} state @returns {Rank | undefined} */
export function rankOwed(state) {
  const { rank, suits } = askOf(state);
  const isWanted = (/** @type {string} */ card) =>
    rankOf(card) === rank && (suits?.some((suit) => suit === suitOf(card)) ?? true);
  return state.scene.hand.some(isWanted) ? rank : undefined;
}

/** The grid in which so many cards are largest, and none is too small to tap. @param {number} count @param {{width: number, height: number}} box */
export function gridOf(count, { width, height }) {
  const most = Math.max(1, Math.min(count, Math.floor(width / SMALLEST_TARGET_PX)));
  const grids = Array.from({ length: most }, (_, index) => {
    const across = index + 1;
    const row = height / Math.ceil(count / across);
    const card = Math.min(width / across, row / CARD_HEIGHT);
    return { across, card, row: Math.max(row, SMALLEST_TARGET_PX) };
  });
  return grids.reduce((best, grid) => (grid.card > best.card ? grid : best));
}
