// Nothing new is live under a tapping finger. A button that was pressed is covered for the length
// of a double tap, and a control that appears under a finger that keeps tapping waits for a pause.
//
// `data-repeatable` marks a control that does no harm if pressed again, and is never shielded.
// `data-play` marks a move in the game, which must go on even if the tapping does too.

import { watch } from "../lib/state.js";
import { byKeyboard } from "./buttons.js";
import { topLayer } from "./focus.js";

const DOUBLE_TAP_MS = 500;
const PAUSE_MS = 1000;
/** Behind the lock of Little ones, whose taps come more slowly. */
const CHILDS_PAUSE_MS = 2000;
const LONGEST_MS = 10_000;
const LONGEST_IN_PLAY_MS = 1500;
const NEAR_PX = 40;
/** One more than an ask takes. So many taps in as many places, and the next may land anywhere. */
const ROAMING_TAPS = 4;
const CONTROLS = ":is(a, button, label, summary):not([data-repeatable], [aria-disabled=true])";

const spot = /** @type {HTMLElement} */ (document.getElementById("shield"));
/** The taps since the last pause or choice. @type {{x: number, y: number, places: number, isRepeated: boolean} | undefined} */
let run;
let isRecent = false;
let [pauseTimer, liftTimer, presses] = [0, 0, 0];
/** For each live control, the number of the last press before it appeared. @type {Map<Element, number>} */
let appeared = new Map();
/** The number of each pointer's press. @type {Map<number, number>} */
const held = new Map();
/** What is shielded, and the timer that ends that at the latest. @type {Map<Element, number>} */
const shielded = new Map();

const isLocked = () => document.querySelector("[data-locked]") !== null;
/** A child's next tap may always land anywhere. */
const isRoaming = () => (run?.places ?? 0) >= (isLocked() ? 1 : ROAMING_TAPS);
/** @param {Element} control */
const isPlay = (control) => control.matches("[data-play]");

/** @param {Element} element */
function lift(element) {
  clearTimeout(shielded.get(element));
  shielded.delete(element);
  element.removeAttribute("data-shielded");
}

function liftAll() {
  isRecent = false;
  for (const element of shielded.keys()) lift(element);
}

/** @param {number} ms */
function liftAfter(ms) {
  isRecent = true;
  clearTimeout(liftTimer);
  liftTimer = setTimeout(liftAll, ms);
}

/** @param {Element} control */
const longestFor = (control) => (isPlay(control) ? LONGEST_IN_PLAY_MS : LONGEST_MS);

/** @param {Element} element A control, or the spot. @param {number} [ms] At most. */
function shield(element, ms = longestFor(element)) {
  lift(element);
  element.setAttribute("data-shielded", "");
  shielded.set(element, setTimeout(lift, ms, element));
}

/** @param {MouseEvent} event */
const moveSpot = ({ clientX, clientY }) =>
  Object.assign(spot.style, { left: `${clientX}px`, top: `${clientY}px` });

/** @param {Element} element @param {{x: number, y: number}} point */
export function distanceTo(element, { x, y }) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

/** @param {PointerEvent} event */
function onPress(event) {
  const { clientX: x, clientY: y, pointerId, pointerType, target } = event;
  held.set(pointerId, ++presses);
  const isRepeated = run !== undefined && Math.hypot(x - run.x, y - run.y) < NEAR_PX;
  const places =
    (run?.places ?? 0) + Number(!isRepeated && (pointerType === "touch" || isLocked()));
  run = { x, y, places, isRepeated };
  const isTapping = isRepeated || isRoaming();
  if (!isTapping) liftAll();
  if (target !== spot) lift(spot);
  moveSpot(event);
  const pause = isLocked() ? CHILDS_PAUSE_MS : PAUSE_MS;
  liftAfter(isTapping ? pause : DOUBLE_TAP_MS);
  clearTimeout(pauseTimer);
  pauseTimer = setTimeout(() => {
    run = undefined;
  }, pause);
}

/** A finger that is lifted does not press what came while it was down. @param {PointerEvent} event */
function onRelease({ clientX, clientY, pointerId }) {
  const control = document.elementFromPoint(clientX, clientY)?.closest(CONTROLS);
  if (control && Number(appeared.get(control)) >= Number(held.get(pointerId))) {
    shield(control);
    liftAfter(DOUBLE_TAP_MS);
  }
  held.delete(pointerId);
}

/** @param {MouseEvent} event */
function onClick(event) {
  const control = /** @type {Element} */ (event.target).closest(CONTROLS);
  if (!control || byKeyboard(event)) return;
  if (shielded.has(control)) {
    event.preventDefault();
    return event.stopPropagation();
  }
  if (run && !isPlay(control)) run = { ...run, places: 0, isRepeated: false };
  if (!isRoaming()) liftAfter(DOUBLE_TAP_MS);
  moveSpot(event);
  if (control.matches("a, button")) shield(spot, isPlay(control) ? DOUBLE_TAP_MS : LONGEST_MS);
}

function onDraw() {
  const before = appeared;
  const controls = [...(topLayer()?.querySelectorAll(CONTROLS) ?? [])];
  appeared = new Map(controls.map((control) => [control, before.get(control) ?? presses]));
  if (!run || !isRecent) return;
  // Not only as it appears, since a control may be measured and then drawn in another place.
  for (const [control, press] of appeared) {
    if (press < presses || shielded.has(control)) continue;
    const distance = distanceTo(control, run);
    const isInReach = run.isRepeated && distance < NEAR_PX;
    if (isInReach || (isRoaming() && !isPlay(control))) shield(control);
    else if (!distance) shield(spot, longestFor(control));
  }
}

/** After whatever draws the page has begun to watch the state. */
export function startShield() {
  watch(onDraw);
  addEventListener("pointerdown", onPress, true);
  addEventListener("pointerup", onRelease, true);
  addEventListener("click", onClick, true);
  // Nor may a shielded tap take the focus away.
  spot.addEventListener("mousedown", (event) => event.preventDefault());
}
