// The playing screen: the toolbar, and the board or the result.

import { packOf } from "../../cards/pack.js";
import { prefs } from "../../shell/device/prefs.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { isForLittleOnes } from "../../shell/lib/options.js";
import { hands } from "../effects/hands-on.js";
import { isMyTurn, mayAsk, myStep, seenTable } from "../model/table.js";
import { board, emptyBoard } from "./board.js";
import { readByKey, readouts } from "./readout.js";
import { renderResult } from "./result.js";
import { toolbar } from "./toolbar.js";

/** @import { Suit } from "../../cards/kinds.js" */
/** @import { Attributes, Child } from "../../shell/lib/dom.js" */
/** @import { Rank } from "../../shell/lib/protocol.js" */
/** @import { Seen } from "../model/table.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Point } from "./drag.js" */

/**
 * @typedef {object} Controls A way to make an ask.
 * @property {(seen: Seen, rank: Rank, event: MouseEvent) => void} pickRank
 * @property {(seen: Seen, seat: number, event: MouseEvent) => void} [pickSeat]
 * @property {(seen: Seen, suit: Suit, event: MouseEvent) => void} [pickSuit]
 * @property {(seen: Seen, rank: Rank, point: Point, isDropped: boolean) => void} drag
 * @property {(seen: Seen, rank: Rank) => Attributes} rankMarks The state of a rank's button.
 * @property {(seen: Seen) => Child[]} actions The buttons; a hint moves the focus to the primary.
 * @property {(seen: Seen) => string} prompt What to do next.
 *
 * @typedef {object} Venue What differs between the classic table, the duel and friends.
 * @property {Session} session
 * @property {Controls} controls
 * @property {(seen: Seen) => Child[]} tools The first is the way out.
 * @property {() => void} openSettings
 * @property {(seen: Seen) => Child[]} afterGame Shown under the result.
 * @property {(seen: Seen) => Child[] | string} [watching] Stands where a hand would be.
 * @property {Child} [step] A step of hands-on play, which takes over the pond.
 * @property {Child} [lock] Stands in place of the tools.
 */

/** @param {Venue} usual @param {Child[]} below */
export function gameScreen(usual, ...below) {
  const seen = seenTable();
  /** @type {Venue} */
  const venue = hands.now.part?.dress(usual, seen) ?? usual;
  const { view, scene } = seen;
  const isLittle = isForLittleOnes(view.options);
  const isBig = prefs.now.bigCards || isLittle;
  const attributes = {
    class: "game",
    "data-may-ask": mayAsk(seen),
    "data-move": scene.move,
    "data-big": isBig,
    "data-little": isLittle,
    "data-locked": Boolean(venue.lock),
    "data-look": packOf(scene).look,
    onkeydown: (/** @type {KeyboardEvent} */ event) => readByKey(view, event),
  };
  const game = h(
    "div",
    attributes,
    h("h1", { class: "unseen" }, t("title")),
    toolbar(seen, venue),
    readouts(view),
    scene.result ? [emptyBoard(), renderResult(seen, venue)] : board(seen, venue, isBig),
  );
  const title = (isMyTurn(view) || myStep(view)) && document.hidden ? `● ${t("title.turn")}` : "";
  return { title, body: [game, ...below] };
}
