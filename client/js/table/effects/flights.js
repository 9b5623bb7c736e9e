// Cards in the air, and the line that reels a drawn one in. They are copies, above the table,
// and nothing depends on them.

import { patch } from "../../shell/lib/dom.js";

/** @import { VNode } from "../../shell/lib/dom.js" */

/** @typedef {string | {x: number, y: number}} Place A selector, or a point in the window. */

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const SPREAD_VMIN = { alike: 5.5, different: 16 };

/** @param {Place | Element} place */
function middleOf(place) {
  const found = typeof place === "string" ? document.querySelector(place) : place;
  if (!(found instanceof Element)) return found ?? { x: 0, y: 0 };
  const box = found.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/**
 * Puts something above the table for as long as it moves.
 * @param {string} className
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions} timing
 * @param {VNode[]} [children]
 */
function launch(className, frames, timing, children = []) {
  const thing = Object.assign(document.createElement("div"), { className });
  thing.dataset.aloft = "";
  patch(thing, children);
  document.body.append(thing);
  // Not by `visibility`, which would keep the whole flight off the compositor.
  const visible = frames.map((frame) => ({ opacity: 1, ...frame }));
  const flight = thing.animate(visible, timing);
  flight.onfinish = flight.oncancel = () => thing.remove();
}

/**
 * @param {VNode[]} cards
 * @param {{from: Place, to: Place, via?: Place, ms: number, delay?: number, differ?: boolean}} path
 *   With `via`, the cards stop there to be seen, side by side if they `differ`.
 */
export function fly(cards, { from, to, via, ms, delay = 0, differ }) {
  if (reducedMotion.matches && !via) return;
  for (const [index, card] of cards.entries()) {
    const side = index - (cards.length - 1) / 2;
    /** @param {Place} place @param {number} scale @param {number} spread */
    const at = (place, scale, spread) => {
      const { x, y } = middleOf(place);
      const move = `translate(${x}px, ${y}px) translate(calc(${side * spread}vmin - 50%), -50%)`;
      return {
        transform: `${move} rotate(${side * Math.min(spread, 5) * 1.2}deg) scale(${scale})`,
        easing: "ease-in-out",
      };
    };
    const [start, end] = [at(from, 0.6, 1.5), at(to, 0.6, 1.5)];
    const shown = via && at(via, 1.25, SPREAD_VMIN[differ ? "different" : "alike"]);
    let frames = /** @type {Keyframe[]} */ ([start, end]);
    if (shown && reducedMotion.matches) frames = [shown, shown];
    else if (shown) frames = [start, { ...shown, offset: 0.3 }, { ...shown, offset: 0.7 }, end];
    launch("flier", frames, { duration: ms, delay }, [card]);
  }
}

export function cancelFlights() {
  for (const thing of document.querySelectorAll("[data-aloft]")) thing.remove();
}

/** The share of a catch that the line takes to land. */
const CAST = 0.25;

/** @type {Place | undefined} */
let pickedSpot;

/** The reader's own catch comes from where this card lay. @param {Element} card */
export function aimAt(card) {
  pickedSpot = middleOf(card);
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
  const from = middleOf((isPicked && pickedSpot) || ".afloat");
  const delay = via ? 0 : ms * CAST;
  fly([card], { from, via, to, ms: ms - delay, delay });
  if (reducedMotion.matches) return;
  if (!via) cast(from, to, ms);
  const ring = (/** @type {number} */ scale, /** @type {number} */ opacity) => ({
    transform: `translate(${from.x}px, ${from.y}px) translate(-50%, -50%) scale(${scale})`,
    opacity,
  });
  launch("splash", [ring(0.1, 1), ring(1, 0)], { duration: 600, delay, easing: "ease-out" });
}
