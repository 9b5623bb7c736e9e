// The table's share of the state, and the plainest things that follow from it.

import { slice } from "../../shell/lib/state.js";
import { UNCONNECTED } from "./connection.js";
import { lastAsk } from "./log.js";

/** @import { Suit } from "../../cards/kinds.js" */
/** @import { Advice, Rank, Slipped, View } from "../../shell/lib/protocol.js" */
/** @import { Connection } from "./connection.js" */
/** @import { LogEvent } from "./log.js" */

/**
 * @typedef {{rank?: Rank, suit?: Suit, target?: number, partner?: Rank}} Choice
 * @typedef {{key: number, seat: number, event: LogEvent}} Bubble
 * @typedef {{key: number, event: LogEvent & {seat: number}, ms: number}} Moment
 *
 * @typedef {object} Table
 * @property {Connection} connection What the server has confirmed, and what it has yet to.
 * @property {View | undefined} scene What the board shows, which may be a little behind that.
 * @property {LogEvent[]} log The events that have been shown, or have begun to be.
 * @property {boolean} isAnimating Events are being played on the board.
 * @property {boolean} isSkipping A player who is out has asked for the result.
 * @property {Bubble[]} bubbles
 * @property {Moment | undefined} moment
 * @property {Slipped | undefined} slip Under Recall, the one whose right pair is on show.
 * @property {Choice} choice The ask being put together.
 * @property {Advice | undefined} hint
 * @property {string[]} tips The topics waiting to be read; the first is showing.
 * @property {string} comingTip The topic of the event that is still being played.
 * @property {number} secondsLeft Of the view's `countdown`, `deal_in` or `take_over_in`.
 * @property {{width: number, height: number}} handBox The room for the hand, in pixels.
 * @property {{width: number, height: number}} pondBox Likewise for the cards to fish from.
 *
 * @typedef {Table & {scene: View, view: View}} TableState A table whose first view has come.
 */

/** @type {Table} */
export const EMPTY_TABLE = {
  connection: UNCONNECTED,
  scene: undefined,
  log: [],
  isAnimating: false,
  isSkipping: false,
  bubbles: [],
  moment: undefined,
  slip: undefined,
  choice: {},
  hint: undefined,
  tips: [],
  comingTip: "",
  secondsLeft: 0,
  handBox: { width: 0, height: 0 },
  pondBox: { width: 0, height: 0 },
};

export const table = slice("table", EMPTY_TABLE);

/** For whatever is only shown once the table has been heard from. @returns {TableState} */
export function tableState() {
  const { connection, scene } = table.now;
  const view = /** @type {View} */ (connection.view);
  return { ...table.now, view, scene: scene ?? view };
}

/** Whether the table is waiting for the reader's ask. @param {View} view */
export const isMyTurn = (view) =>
  view.you !== null && view.turn === view.you && !view.paused && !view.waiting;

/** The step of hands-on play that the table is waiting for from the reader. @param {View} view */
export const myStep = ({ waiting, you, paused }) =>
  waiting?.seat === you && !paused ? waiting.for : undefined;

/** It is the reader's turn, and the board shows it. @param {TableState} state */
export const mayAsk = ({ view, connection, isAnimating }) =>
  isMyTurn(view) && connection.isOnline && !connection.asking && !isAnimating;

/** An ask need not wait for the reader's own last one to finish playing. @param {TableState} state */
export function maySend(state) {
  const { scene, view, log } = state;
  const isOwnAnimating = lastAsk(log)?.seat === view.you && view.move <= scene.move + 1;
  return mayAsk({ ...state, isAnimating: state.isAnimating && !isOwnAnimating });
}
