// The row of tools above a table.

import { h, redraw, set } from "../dom.js";
import { t } from "../i18n.js";
import { choose, prefs } from "../prefs.js";
import { tool } from "../ui/page.js";

/** @import { Session } from "../session.js" */
/** @import { View } from "../types.js" */
/** @import { Page } from "./game.js" */

export class Toolbar {
  element = h("header", { class: "bar" });
  #session;
  #page;
  #openLog;

  /** @param {Session} session @param {Page} page @param {() => void} openLog */
  constructor(session, page, openLog) {
    this.#session = session;
    this.#page = page;
    this.#openLog = openLog;
  }

  /** @param {View} view @param {boolean} mayAsk */
  draw(view, mayAsk) {
    const { hosting, paused, phase, you, options, mode } = view;
    /** @param {string} type */
    const send = (type) => () => this.#session.send({ type });
    redraw(this.element, [hosting, paused, phase, you, options, prefs.sound], () => {
      const verb = paused ? "resume" : "pause";
      const pause = tool(paused ? "play" : "pause", t(verb), send(verb));
      const sound = tool(prefs.sound ? "sound" : "silent", t("pref.sound"), () =>
        choose({ sound: !prefs.sound }),
      );
      const offersHints = phase === "playing" && you !== null && (mode === "solo" || options.hints);
      return [
        this.#page.home(),
        ...this.#page.tools(view),
        offersHints && set(tool("hint", t("hint"), send("hint")), { class: "tool hint-tool" }),
        hosting && phase === "playing" && set(pause, { "data-key": "pause" }),
        options.aids && set(tool("log", t("log"), this.#openLog), { class: "tool log-tool" }),
        set(sound, { class: "tool sound-tool", "aria-pressed": prefs.sound }),
        tool("settings", t("settings"), this.#page.settings),
      ];
    });
    this.element.querySelector(".hint-tool")?.setAttribute("aria-disabled", String(!mayAsk));
  }
}
