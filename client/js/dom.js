// Builds elements. Text is only ever set as text, so no name can become markup.

import { assetUrl } from "./site.js";

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes
 */

/**
 * `onclick` and the like add listeners. False, null and undefined remove an attribute,
 * except that an ARIA state spells out true or false.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
export function set(element, attributes) {
  for (const [name, given] of Object.entries(attributes)) {
    const value = typeof given === "boolean" && name.startsWith("aria-") ? String(given) : given;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === false || value === null || value === undefined)
      element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return element;
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const h = (tag, attributes = {}, ...children) =>
  fill(set(document.createElement(tag), attributes), ...children);

/**
 * @param {string} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  fill(set(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes), ...children);

/**
 * One symbol from a sheet in art/.
 * @param {string} sheet
 * @param {string} id
 * @param {Attributes} [attributes]
 */
export const symbol = (sheet, id, attributes = {}) =>
  svg("use", { href: assetUrl(`art/${sheet}.svg#${id}`), ...attributes });

/** @param {string} sheet @param {string} id @param {string} className */
export const picture = (sheet, id, className) =>
  svg("svg", { class: className, "aria-hidden": true }, symbol(sheet, id));

/** @param {string} name */
export const icon = (name) => picture("icons", name, `icon icon-${name}`);

/** @param {string} name */
export const face = (name) => picture("faces", name, "face");

/**
 * Unusable buttons are marked `aria-disabled`, since a `disabled` one would drop the focus.
 * @param {Attributes} attributes
 * @param {(event: MouseEvent) => void} action
 * @param {Child[]} children
 */
export function button(attributes, action, ...children) {
  const element = h("button", { type: "button", class: "button", ...attributes }, ...children);
  element.addEventListener("click", (event) => {
    if (element.getAttribute("aria-disabled") !== "true") action(event);
  });
  return element;
}

/** @param {Element} element @param {string} text */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * Rebuild an element's children, but only if `data` has changed. If that removes the focused
 * control, the one with the same `data-key` takes over, or else the element itself.
 * @param {HTMLElement} element
 * @param {unknown} data
 * @param {() => Child[]} build
 */
export function redraw(element, data, build) {
  const key = JSON.stringify([data]);
  if (drawnFrom.get(element) === key) return;
  drawnFrom.set(element, key);
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const hadFocus = element.contains(focused);
  fill(element, ...build());
  if (!hadFocus || focused === element) return;
  const twin = element.querySelector(`[data-key="${CSS.escape(focused?.dataset.key ?? "")}"]`);
  focusOn(twin ?? element);
}

/** Focus any element, even one that Tab skips. @param {Element} element */
export function focusOn(element) {
  const target = /** @type {HTMLElement} */ (element);
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: true });
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Replace the whole screen, and start a screen reader at its heading. @param {Child[]} children */
export function show(...children) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const app = fill(byId("app"), ...children);
  scrollTo(0, 0);
  focusOn(app.querySelector("h1") ?? app);
}
