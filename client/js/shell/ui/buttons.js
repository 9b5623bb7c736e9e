// Buttons, and links within the site.

import { h } from "../lib/dom.js";
import { siteUrl } from "../lib/site.js";
import { icon } from "./art.js";
import { navigate } from "./navigation.js";

/** @import { Attributes, Child } from "../lib/dom.js" */

/**
 * An unusable button is marked `aria-disabled`, since a `disabled` one would drop the focus.
 * @param {Attributes} attributes
 * @param {(event: MouseEvent) => void} action
 * @param {(Child | Child[])[]} children
 */
export function button(attributes, action, ...children) {
  const onclick = attributes["aria-disabled"] ? null : action;
  return h("button", { type: "button", class: "button", ...attributes, onclick }, ...children);
}

/** A click that came from a key, not a pointer. @param {MouseEvent} event */
export const byKeyboard = (event) => event.detail === 0;

/** @param {Attributes} attributes @param {string} path @param {Child[]} children */
export function link(attributes, path, ...children) {
  /** @param {MouseEvent} event */
  function onclick(event) {
    if (attributes.target || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey)
      return;
    event.preventDefault();
    navigate(path);
  }
  return h("a", { ...attributes, href: siteUrl(path), onclick }, ...children);
}

/** @param {string} name @param {string} label */
const asTool = (name, label) => ({ key: name, class: "tool", "aria-label": label, title: label });

/** @param {string} name Its icon. @param {string} label @param {() => void} action @param {Attributes} [attributes] */
export const tool = (name, label, action, attributes) =>
  button({ ...asTool(name, label), ...attributes }, action, icon(name));

/** @param {string} name Its icon. @param {string} label @param {string} path */
export const toolLink = (name, label, path) => link(asTool(name, label), path, icon(name));
