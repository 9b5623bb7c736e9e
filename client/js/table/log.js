// The game's asks so far, newest first.

import { fill, h, set } from "../dom.js";
import { t } from "../i18n.js";
import { rankChip } from "./cards.js";
import { narrate } from "./words.js";

/** @import { GameEvent, View } from "../types.js" */

export class Log {
  element = h("ol", { class: "log", reversed: true, tabindex: 0 });
  /** @type {GameEvent[]} */
  events = [];

  /** @param {View} view @param {GameEvent[]} events */
  reset(view, events) {
    set(fill(this.element), { "aria-label": t("log") });
    this.events = [];
    for (const event of events) this.add(view, event);
  }

  /** @param {View} view @param {GameEvent} event */
  add(view, event) {
    this.events.push(event);
    const text = event.type === "turn" ? "" : narrate(view, event);
    if (!text) return;
    if (event.type === "ask" || event.type === "deal") {
      const chip = event.type === "ask" && rankChip(event.rank);
      this.element.prepend(h("li", {}, chip, h("p", {}, h("b", {}, text))));
    } else {
      this.element.querySelector("p")?.append(" ", h("span", {}, text));
    }
  }

  /** What came of the latest ask, in a sentence or three. */
  latest() {
    return this.element.querySelector("p")?.textContent ?? "";
  }
}
