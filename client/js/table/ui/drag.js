// Dragging cards out of the hand. They follow the finger outside the state, so nothing is redrawn.

import { distanceTo } from "../../shell/ui/tap-shield.js";
import { SLOP_PX } from "../../shell/ui/touch.js";

/** @typedef {{x: number, y: number}} Point */

/** How far from a seat a drop still counts. */
const REACH_PX = 40;

/** @param {Point} point */
export const isOverPond = (point) =>
  [...document.querySelectorAll(".pond")].some((pond) => !distanceTo(pond, point));

/** The seat that a point means. With only one to choose from, all the pond does. @param {Point} point @param {number[]} seats */
export function seatNear(point, seats) {
  if (seats.length === 1) return isOverPond(point) ? seats[0] : undefined;
  const distances = seats.map((seat) => {
    const element = document.querySelector(`[data-seat="${seat}"]`);
    return element ? distanceTo(element, point) : Number.POSITIVE_INFINITY;
  });
  const least = Math.min(...distances);
  return least <= REACH_PX ? seats[distances.indexOf(least)] : undefined;
}

/** Puts back the cards that are being dragged. Only one finger drags at a time. */
let putBack = () => {};

/**
 * @param {PointerEvent & {currentTarget: HTMLElement}} press
 * @param {(point: Point, isDropped: boolean) => void} onDrag
 */
export function dragFrom(press, onDrag) {
  if (press.button) return;
  const cards = press.currentTarget;
  const dragging = new AbortController();
  const { signal } = dragging;
  let distance = 0;
  function end() {
    dragging.abort();
    if (putBack !== end) return;
    putBack = () => {};
    delete cards.dataset.held;
    cards.style.transform = "";
  }
  /** @param {PointerEvent} event */
  function follow({ clientX: x, clientY: y, pointerId }) {
    if (pointerId !== press.pointerId) return;
    const [across, down] = [x - press.clientX, y - press.clientY];
    distance = Math.hypot(across, down);
    if (putBack !== end) {
      if (distance < SLOP_PX) return;
      putBack();
      putBack = end;
    }
    cards.dataset.held = "yes";
    cards.style.transform = `translate(${across}px, ${down}px) rotate(5deg)`;
    onDrag({ x, y }, false);
  }
  /** @param {PointerEvent} event */
  function letGo({ clientX: x, clientY: y, type, pointerId }) {
    if (pointerId !== press.pointerId) return;
    const isDropped = putBack === end && type === "pointerup";
    end();
    if (isDropped) onDrag({ x, y }, true);
  }
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", letGo, { signal });
  addEventListener("pointercancel", letGo, { signal });
  // Another finger has tapped, so this one is only resting on the cards.
  addEventListener("click", () => distance < REACH_PX && end(), { signal });
}
