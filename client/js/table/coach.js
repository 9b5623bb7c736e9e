// Explains each thing the first time that it happens, for whoever asked to be taught.

import { button, h, redraw } from "../dom.js";
import { t } from "../i18n.js";
import { prefs } from "../prefs.js";
import { speak } from "../speech.js";
import { asList, load, save } from "../storage.js";
import { announce } from "../ui/notify.js";

/** @import { GameEvent, View } from "../types.js" */

/** @param {View} view @param {GameEvent} event @param {GameEvent | undefined} previous */
function topicOf(view, event, previous) {
  switch (event.type) {
    case "deal":
      return view.options.rules.pairs ? "pairs" : "aim";
    case "turn":
      return event.seat === view.you && "ask";
    case "ask":
      return event.seat !== view.you && "listen";
    case "draw":
      if (event.lucky) return "lucky";
      if (previous?.type !== "turn") return view.pile === 1 && "pile";
      return view.seats[event.seat].cards ? "alone" : "empty";
    case "give":
    case "go_fish":
    case "book":
    case "out":
      return event.type;
    default:
      return false;
  }
}

export class Coach {
  element = h("div", { class: "coach" });
  /** @type {string[]} */
  #waiting = [];
  /** @type {GameEvent | undefined} */
  #previous;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isTalking() {
    return prefs.teach && this.#waiting.length > 0;
  }

  /** @param {View} view @param {GameEvent} event */
  notice(view, event) {
    const topic = topicOf(view, event, this.#previous);
    this.#previous = event;
    // Whoever asks has read on, with or without pressing the button.
    if (event.type === "ask" && event.seat === view.you) this.clear();
    const taught = asList(load("coach").taught);
    if (!topic || !prefs.teach || view.you === null || taught.includes(topic)) return;
    save("coach", { taught: [...taught, topic] });
    this.#waiting.push(topic);
    announce(t(`coach.${topic}`));
  }

  clear() {
    this.#waiting = [];
  }

  draw() {
    const topic = this.isTalking && this.#waiting[0];
    const next = () => {
      this.#waiting.shift();
      this.#onChange();
    };
    redraw(this.element, topic, () => {
      if (!topic) return [];
      speak(t(`coach.${topic}`));
      return [
        h("p", {}, t(`coach.${topic}`)),
        button({ "data-key": "next" }, next, t("coach.next")),
      ];
    });
  }
}
