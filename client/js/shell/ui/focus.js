// Keeps the focus somewhere useful. A screen marks its resting place with `data-rest`.

import { flush } from "../lib/state.js";

/** Focus any element, even one that Tab skips. @param {Element | null | undefined} element */
export function focusOn(element) {
  if (!(element instanceof HTMLElement)) return;
  if (element.tabIndex < 0) element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/** Move the focus on, to something that the latest change may only now draw. @param {string} selector */
export function moveFocus(selector) {
  flush();
  focusOn(document.querySelector(selector));
}

/** The top sheet, or else the screen. */
export const topLayer = () => [...document.querySelectorAll("#app, dialog[open]")].at(-1);

/** Focus the resting place of the top sheet, or else of the screen, or else its heading. */
export function restFocus() {
  const top = topLayer();
  focusOn(top?.querySelector("[data-rest]") ?? top?.querySelector("h1"));
}

const isFocusLost = () => document.activeElement === document.body;

export function catchFocus() {
  if (isFocusLost()) restFocus();
}

/** Make a change to the page, and catch the focus if that drops it. @param {() => void} change */
export function keepingFocus(change) {
  const focused = document.activeElement;
  change();
  if (focused === document.body || !isFocusLost()) return;
  if (focused?.isConnected) focusOn(focused);
  catchFocus();
}

/** The arrow keys move the focus among a grid's controls. @param {number} across */
export const arrowKeys =
  (across) => (/** @type {KeyboardEvent & {target: Element, currentTarget: Element}} */ event) => {
    const right = getComputedStyle(event.currentTarget).direction === "rtl" ? -1 : 1;
    const by = { ArrowLeft: -right, ArrowRight: right, ArrowUp: -across, ArrowDown: across }[
      event.key
    ];
    if (!by) return;
    event.preventDefault();
    const controls = [...event.currentTarget.querySelectorAll("a, button")];
    focusOn(controls[controls.indexOf(event.target) + by]);
  };
