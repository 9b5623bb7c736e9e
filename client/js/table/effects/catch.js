// A draw is a catch: a line is cast, the water splashes, and the card is reeled in.

import { fly, launch, middleOf, stillness } from "./flights.js";

/** @import { VNode } from "../../shell/lib/nodes.js" */
/** @import { Place } from "./flights.js" */

/** The share of a catch that the line takes to land. */
const CAST = 0.25;

/** @type {Place | undefined} */
let bite;

/** The reader's own catch comes from where this card lay. @param {Element} card */
export function aimAt(card) {
  bite = middleOf(card);
}

/** @param {{x: number, y: number}} spot @param {Place} angler @param {number} ms */
function cast(spot, angler, ms) {
  const rod = middleOf(angler);
  const [across, down] = [spot.x - rod.x, spot.y - rod.y];
  const aim = `translate(${rod.x}px, ${rod.y}px) rotate(${Math.atan2(down, across)}rad)`;
  // The line is 100 px long before it is stretched.
  const paidOut = (/** @type {number} */ share) => ({
    transform: `${aim} scaleX(${(share * Math.hypot(across, down)) / 100})`,
  });
  const frames = [paidOut(0), { ...paidOut(1), offset: CAST, easing: "ease-in-out" }, paidOut(0)];
  launch("fishing-line", frames, { duration: ms });
}

/** @param {VNode} card @param {{via: string, to: string, ms: number, isPicked: boolean}} path */
export function reelIn(card, { via, to, ms, isPicked }) {
  const from = middleOf((isPicked && bite) || ".afloat");
  const delay = via ? 0 : ms * CAST;
  fly([card], { from, via, to, ms: ms - delay, delay });
  if (stillness.matches) return;
  if (!via) cast(from, to, ms);
  const ring = (/** @type {number} */ scale, /** @type {number} */ opacity) => ({
    transform: `translate(${from.x}px, ${from.y}px) translate(-50%, -50%) scale(${scale})`,
    opacity,
  });
  launch("splash", [ring(0.1, 1), ring(1, 0)], { duration: 600, delay, easing: "ease-out" });
}
