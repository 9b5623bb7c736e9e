// Pictures from the sheets in art/.

import { h } from "../lib/dom.js";
import { COMPUTERS_BY_SEAT } from "../lib/protocol.js";
import { assetUrl } from "../lib/site.js";

/** @import { Attributes } from "../lib/dom.js" */

/** @param {string} sheet @param {string} id @param {Attributes} [attributes] */
export const symbol = (sheet, id, attributes = {}) =>
  h("use", { href: assetUrl(`art/${sheet}.svg#${id}`), ...attributes });

/** @param {string} sheet @param {string} id @param {string} className */
export const picture = (sheet, id, className) =>
  h("svg", { class: className, "aria-hidden": true }, symbol(sheet, id));

/** @param {string} name */
export const icon = (name) => picture("icons", name, `icon icon-${name}`);

/** @param {string} name */
export const face = (name) => picture("faces", name, "face");

/** Someone's name on its own, in its own direction and never translated. @param {string} name */
export const nameTag = (name) => h("bdi", { class: "name", translate: "no" }, name);

/** @param {number} count */
export const computerFaces = (count) =>
  COMPUTERS_BY_SEAT[count + 1].slice(1).map((name) => face(name.toLowerCase()));

export const SCENERY = h(
  "div",
  { class: "scenery" },
  ["waves", "lily", "lily", "reeds", "reeds"].map((name) => picture("pond", name, name)),
);
