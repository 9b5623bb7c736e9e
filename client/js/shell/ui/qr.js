// Draws a QR code that the server has worked out.

import { h } from "../lib/dom.js";

/** The blank border that a scanner needs, in modules. */
const QUIET = 4;

/** @param {string[]} rows Of 1 for dark and 0 for light. @param {string} label */
export function qrCode(rows, label) {
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map(({ 0: run, index }) => `M${index} ${y + 0.5}h${run.length}`),
  );
  const side = rows.length + 2 * QUIET;
  const viewBox = `${-QUIET} ${-QUIET} ${side} ${side}`;
  const attributes = { class: "qr", viewBox, role: "img", "aria-label": label };
  return h("svg", attributes, h("path", { d: runs.join("") }));
}
