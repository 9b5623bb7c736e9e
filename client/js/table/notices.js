// What is holding the table up, or is about to end it.

import { button, h, redraw, setText } from "../dom.js";
import { t } from "../i18n.js";
import { announce } from "../ui/notify.js";
import { nameIn, sentence } from "./words.js";

/** @import { Session } from "../session.js" */
/** @import { View } from "../types.js" */

// Under the usual rules this warns from the moment that the pile is empty.
const STALEMATE_WARNING_MISSES = 6;

export class Notices {
  #element;
  #session;
  #clock = h("span", { role: "timer" });
  #deadline = 0;
  #ticker = 0;
  #announced = "";

  /** @param {HTMLElement} element @param {Session} session */
  constructor(element, session) {
    this.#element = element;
    this.#session = session;
    const note = () => {
      this.#deadline = performance.now() + 1000 * (session.view?.countdown?.seconds ?? 0);
    };
    note();
    session.on("state", note);
    session.signal.addEventListener("abort", () => clearTimeout(this.#ticker));
  }

  /** @param {View} scene */
  draw(scene) {
    const session = this.#session;
    const view = session.view ?? scene;
    const texts = this.#texts(view, scene);
    const counting = session.online && view.countdown?.kind;
    const mayResume = session.online && view.paused && view.hosting;
    const mayWait = counting === "takeover" && view.you !== null;
    redraw(this.#element, [texts, counting, mayResume, mayWait], () => [
      ...texts.map((text) => h("p", { class: "notice" }, text)),
      counting && h("p", { class: "notice" }, this.#clock),
      mayResume &&
        button({ class: "button primary" }, () => session.send({ type: "resume" }), t("resume")),
      mayWait && button({}, () => session.send({ type: "wait" }), t("countdown.wait")),
    ]);
    this.#tick();
    const news = texts.join(" ");
    if (news && news !== this.#announced) announce(news);
    this.#announced = news;
  }

  /** @param {View} view @param {View} scene */
  #texts(view, scene) {
    if (!this.#session.online) return [t("notice.offline")];
    if (view.stalled) return [t("notice.stalled")];
    if (view.paused) return [t("notice.paused")];
    const count = scene.stalemate_in ?? Number.POSITIVE_INFINITY;
    // Two hands on an empty pile hold the same ranks, so they cannot miss.
    const canStall = scene.seats.filter((seat) => seat.cards).length > 2;
    return canStall && count <= STALEMATE_WARNING_MISSES ? [t("notice.stalemate", { count })] : [];
  }

  #tick() {
    clearTimeout(this.#ticker);
    const { view } = this.#session;
    if (!view?.countdown || view.turn === null) return;
    const left = Math.max(0, this.#deadline - performance.now());
    const values = { name: nameIn(view, view.turn), seconds: Math.ceil(left / 1000) };
    const text =
      view.countdown.kind === "takeover"
        ? t("countdown.takeover", values)
        : sentence(view, "countdown.clock", { seat: view.turn }, values);
    setText(this.#clock, text);
    if (left) this.#ticker = setTimeout(() => this.#tick(), left % 1000 || 1000);
  }
}
