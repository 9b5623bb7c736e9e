// A labelled menu, on the browser's own <select>.

import { h } from "../shell/lib/dom.js";

/** @import { VNode } from "../shell/lib/dom.js" */

/** @param {[value: string | number, label: string][]} all @param {string | number} chosen */
export const options = (all, chosen) =>
  all.map(([value, label]) =>
    h(
      "option",
      { key: `${value} ${value === chosen}`, value: String(value), selected: value === chosen },
      label,
    ),
  );

/** @param {string} key @param {string} label @param {VNode[]} items @param {(value: string) => void} onChoose */
export function menu(key, label, items, onChoose) {
  const select = h("select", { onchange: ({ target }) => onChoose(target.value) }, items);
  return h("label", { key, class: "field" }, h("span", {}, label), select);
}
