// Swallows the second tap of a double tap, which would press whatever the first put under the finger.

import { byKeyboard } from "./buttons.js";

const DOUBLE_TAP_MS = 500;

/** A control that is meant to be tapped in quick succession opts out with `data-repeatable`. */
export function startShield() {
  const shield = /** @type {HTMLElement} */ (document.getElementById("shield"));
  let timer = 0;
  /** @param {MouseEvent} event */
  function cover(event) {
    const control = /** @type {Element} */ (event.target).closest("a, button");
    if (!control || byKeyboard(event)) return;
    if (control.matches("[data-repeatable], [aria-disabled=true]")) return;
    Object.assign(shield.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
    shield.hidden = false;
    clearTimeout(timer);
    timer = setTimeout(() => Object.assign(shield, { hidden: true }), DOUBLE_TAP_MS);
  }
  addEventListener("click", cover, true);
  // Nor may that tap take the focus away.
  shield.addEventListener("mousedown", (event) => event.preventDefault());
}
