// A tap on the pond, or Space, finishes the animation and brings the next computer's ask.
// Holding it goes on until the player's own turn.

import { markTaught, taughtTopics } from "../../shell/device/prefs.js";
import { whenChanged } from "../../shell/lib/state.js";
import { isComputerDue, mayHurry } from "../model/hurry.js";
import { table, tableState } from "../model/table.js";

/** @import { Session } from "../net/session.js" */
/** @import { Playback } from "./playback.js" */

const HOLD_MS = 400;
/** While held, each ask stays long enough to be glimpsed. */
const RUN_MS = 250;
const SKIP_MS = 80;
const TOPIC = "hurry";

const canHurry = () => table.now.connection.view !== undefined && mayHurry(tableState());

/** While the computers first play, unless it has been seen before. */
export function isShowingHow() {
  const { scene, view } = tableState();
  const isWaiting = canHurry() && isComputerDue(scene) && view.options.pace !== "instant";
  return isWaiting && !taughtTopics().includes(TOPIC);
}

/** @param {Session} session @param {Playback} playback @param {AbortSignal} signal */
export function startHurry(session, playback, signal) {
  let timer = 0;
  let isSpaceTaken = false;
  const stop = () => clearTimeout(timer);
  /** @param {number} first @param {number} [then] */
  function hurry(first, then = first) {
    stop();
    if (canHurry()) playback.finish();
    if (!canHurry() || !isComputerDue(tableState().view)) return table.set({ isSkipping: false });
    session.hurry();
    markTaught(TOPIC);
    timer = setTimeout(hurry, first, then);
  }
  const release = () => table.now.isSkipping || stop();
  const press = () => table.now.isSkipping || hurry(HOLD_MS, RUN_MS);

  /** @param {PointerEvent} event */
  function onPress({ target, button }) {
    const isWater = target instanceof Element && !target.closest("button, .coach");
    if (!button && isWater && target.closest(".pond")) press();
  }
  /** On a card it would pick, which Enter still does. @param {KeyboardEvent} event */
  function onKey(event) {
    if (event.key !== " ") return;
    if (event.type === "keydown" && !event.repeat) {
      const control = /** @type {Element} */ (event.target).closest("button, a, input, dialog");
      isSpaceTaken = canHurry() && (!control || control.matches(".group"));
      if (isSpaceTaken) press();
    }
    if (isSpaceTaken) event.preventDefault();
    if (event.type === "keyup") release();
  }
  addEventListener("pointerdown", onPress, { signal });
  for (const type of ["pointerup", "pointercancel", "blur"])
    addEventListener(type, release, { signal });
  addEventListener("keydown", onKey, { signal });
  addEventListener("keyup", onKey, { signal });
  signal.addEventListener("abort", stop);
  whenChanged(
    () => table.now.isSkipping,
    (isSkipping) => isSkipping && hurry(SKIP_MS),
    signal,
  );
  whenChanged(
    () => table.now.scene !== undefined && isShowingHow(),
    (_, wasShowing) => wasShowing && !isComputerDue(tableState().scene) && markTaught(TOPIC),
    signal,
  );
}
