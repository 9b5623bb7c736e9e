// The playing screen: the toolbar, and the board or the result.

import { packOf } from "../../cards/pack.js";
import { prefs } from "../../shell/device/prefs.js";
import { h } from "../../shell/lib/dom.js";
import { errorText, t } from "../../shell/lib/i18n.js";
import { styleOf } from "../../shell/lib/play-style.js";
import { homeLink, noticePage, retryButton } from "../../shell/ui/page.js";
import { extras, extrasFor } from "../effects/extras.js";
import { handsOnPart } from "../effects/hands-on.js";
import { ownSeat } from "../model/hands-on.js";
import { isMyTurn, mayAsk, myStep, tableState } from "../model/table.js";
import { board, emptyBoard } from "./board.js";
import { readByKey, readouts } from "./readout.js";
import { renderResult } from "./result.js";
import { toolbar } from "./toolbar.js";

/** @import { Suit } from "../../cards/kinds.js" */
/** @import { Attributes, Child } from "../../shell/lib/dom.js" */
/** @import { Rank } from "../../shell/lib/protocol.js" */
/** @import { TableState } from "../model/table.js" */
/** @import { Session } from "../net/session.js" */
/** @import { Point } from "./drag.js" */

/**
 * @typedef {object} Controls A way to make an ask.
 * @property {(state: TableState, rank: Rank, event: MouseEvent) => void} pickRank
 * @property {(state: TableState, seat: number, event: MouseEvent) => void} [pickSeat]
 * @property {(state: TableState, suit: Suit, event: MouseEvent) => void} [pickSuit]
 * @property {(state: TableState, rank: Rank, point: Point, isDropped: boolean) => void} drag
 * @property {(state: TableState, rank: Rank) => Attributes} rankMarks The state of a rank's button.
 * @property {(state: TableState) => Child[]} actions The buttons; a hint moves the focus to the primary.
 * @property {(state: TableState) => string} prompt What to do next.
 *
 * @typedef {object} TableMode What differs between the classic table, the duel and friends.
 * @property {Session} session
 * @property {Controls} controls
 * @property {(state: TableState) => Child[]} tools The first is the way out, and stays in sight.
 *   The rest go into the menu, under their titles.
 * @property {() => void} openSettings
 * @property {(state: TableState) => Child[]} afterGame Shown under the result.
 * @property {(state: TableState) => Child[] | string} [watching] Stands where a hand would be.
 * @property {boolean} [mayKeepWaiting] Whether a player may give someone who is away more time.
 * @property {Child} [step] A step of hands-on play, which takes over the pond.
 * @property {Child} [overlay] Lies over the near edge of the pond.
 * @property {Record<string, string>} [style] Custom properties for the style sheets.
 * @property {Child} [lock] Stands in place of the tools.
 */

function awaitingParts() {
  const { failure } = extras.now;
  const retry = failure && retryButton(() => location.reload());
  return noticePage(failure ? errorText(failure) : t("loading"), retry, homeLink());
}

/** A child must not find the tools open while the part with the lock loads. @param {TableState} state */
const awaitsLock = ({ view }) =>
  styleOf(view).isGuided &&
  prefs.now.littleLock &&
  ownSeat(view) &&
  !handsOnPart.now.part &&
  !handsOnPart.now.hasFailed;

/** @param {TableMode} usual @param {Child[]} below */
export function gameScreen(usual, ...below) {
  const state = tableState();
  const { view, scene } = state;
  const parts = extrasFor(view).map((name) => extras.now.parts[name]);
  if (!parts.every(Boolean)) return awaitingParts();
  /** @type {TableMode} */
  const mode = [handsOnPart.now.part, ...parts].reduce(
    (before, part) => part?.decorate(before, state) ?? before,
    awaitsLock(state) ? { ...usual, lock: h("span", { class: "tool" }) } : usual,
  );
  const isBig = prefs.now.bigCards || styleOf(view).hasBigCards;
  const attributes = {
    class: "game",
    "data-may-ask": mayAsk(state),
    "data-move": scene.move,
    "data-big": isBig,
    "data-little": styleOf(view).isWordless,
    "data-locked": Boolean(mode.lock),
    "data-look": packOf(scene).look,
    "data-book": packOf(scene).kind.name,
    style: mode.style,
    onkeydown: (/** @type {KeyboardEvent} */ event) => readByKey(view, event),
  };
  const game = h(
    "div",
    attributes,
    h("h1", { class: "unseen" }, t("title")),
    toolbar(state, mode),
    readouts(view),
    scene.result ? [emptyBoard(), renderResult(state, mode)] : board(state, mode, isBig),
  );
  const title = (isMyTurn(view) || myStep(view)) && document.hidden ? `● ${t("title.turn")}` : "";
  return { title, body: [game, ...below] };
}
