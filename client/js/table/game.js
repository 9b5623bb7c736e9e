// The playing screen: joins a session to the board, its controls, the log and the result.

import { fill, focusOn, h, redraw, set, setText } from "../dom.js";
import { t } from "../i18n.js";
import { choose, prefs } from "../prefs.js";
import { playTune } from "../sound.js";
import { openDialog } from "../ui/dialog.js";
import { announce } from "../ui/notify.js";
import { tool } from "../ui/page.js";
import { Director } from "./director.js";
import { Log } from "./log.js";
import { Notices } from "./notices.js";
import { confetti, standings } from "./result.js";
import { narrate, sentence } from "./words.js";

/** @import { Child } from "../dom.js" */
/** @import { Session } from "../session.js" */
/** @import { Ask, GameEvent, State, View } from "../types.js" */
/** @import { Board } from "./board.js" */

/**
 * @typedef {object} Controls
 * @property {Board} board
 * @property {(view: View, mayAsk: boolean) => void} draw
 * @property {(view: View) => string} prompt
 * @property {(ask: Partial<Ask>) => void} pick
 *
 * @typedef {object} Page What differs between the classic table, the duel and friends.
 * @property {new (onAsk: (ask: Ask) => void, onChange: () => void) => Controls} Controls
 * @property {() => Child} home The way out.
 * @property {(view: View) => Child[]} tools
 * @property {() => void} settings
 * @property {(view: View) => Child[]} afterGame Shown under the result.
 */

export class Game {
  #session;
  #page;
  #controls;
  #director;
  #notices;
  #log = new Log();
  #bar = h("header", { class: "bar" });
  #heading = h("h1", {}, t("title"));
  #logHeading = h("h2");
  #aside = h("section", { class: "aside" }, this.#logHeading, this.#log.element);
  #recap = h("p", { class: "recap" });
  #result = h("div", { class: "panel" });
  #curtain = h("section", { class: "result", hidden: true });

  /** @param {Session} session @param {Page} page */
  constructor(session, page) {
    this.#session = session;
    this.#page = page;
    const refresh = () => this.#director.scene && this.#draw(this.#director.scene);
    this.#controls = new page.Controls((ask) => session.ask(ask), refresh);
    this.board = this.#controls.board;
    this.board.caption.before(this.#recap);
    this.#notices = new Notices(this.board.notices, session);
    this.#director = new Director(this.board, {
      draw: (scene) => this.#draw(scene),
      restart: (scene, past) => this.#restart(scene, past),
      tell: (scene, event) => this.#tell(scene, event),
    });
    this.element = h(
      "div",
      { class: "game" },
      this.#heading,
      this.#bar,
      this.board.element,
      this.#curtain,
      this.#aside,
    );
    const { signal } = session;
    session.on("change", refresh);
    document.addEventListener("visibilitychange", refresh, { signal });
    addEventListener("prefs", refresh, { signal });
    signal.addEventListener("abort", () => this.#director.stop());
  }

  /** @param {State} state */
  present(state) {
    this.#director.present(state);
    // Pause and presence show at once, even in the middle of an animation.
    if (this.#director.busy && this.#director.scene) this.#draw(this.#director.scene);
  }

  /** @param {View} scene @param {GameEvent[]} past */
  #restart(scene, past) {
    this.#log.reset(scene, past);
    this.#controls.pick({});
    if (past.length && scene.turn !== null)
      announce(narrate(scene, { type: "turn", seat: scene.turn }));
  }

  /** @param {View} scene @param {GameEvent} event */
  #tell(scene, event) {
    this.#log.add(scene, event);
    const text = narrate(scene, event);
    if (event.type === "turn" && event.seat !== scene.you) return;
    if (event.type !== "turn") setText(this.board.caption, text);
    announce(text);
    playTune(event.type === "draw" && event.lucky ? "lucky" : event.type);
  }

  /** @param {View} scene */
  #draw(scene) {
    const { online, pending, view = scene } = this.#session;
    const { busy } = this.#director;
    const isMyTurn = view.you !== null && view.turn === view.you && !view.paused;
    const mayAsk = isMyTurn && online && !pending && !busy;
    this.board.draw(scene);
    this.#controls.draw(scene, mayAsk);
    this.#notices.draw(scene);
    this.#drawBar(view);
    this.#drawResult(scene);
    if (!busy) setText(this.board.caption, this.#status(scene, mayAsk));
    setText(this.#recap, busy || !view.options.aids ? "" : this.#log.latest());
    setText(this.#logHeading, t("log"));
    this.#aside.hidden = !view.options.aids;
    set(this.element, { "data-may-ask": mayAsk, "data-move": scene.move });
    document.title =
      isMyTurn && document.hidden ? `● ${t("title.turn")} · ${t("title")}` : t("title");
  }

  /** @param {View} scene @param {boolean} mayAsk */
  #status(scene, mayAsk) {
    if (mayAsk) return this.#controls.prompt(scene);
    if (scene.turn === null || scene.paused) return "";
    return this.#session.pending
      ? t("ask.sending")
      : sentence(scene, "status.thinking", { seat: scene.turn });
  }

  /** @param {View} view */
  #drawBar(view) {
    const { hosting, paused, phase, you, onlookers, options } = view;
    redraw(this.#bar, [hosting, paused, phase, you, onlookers, options, prefs], () => {
      const verb = paused ? "resume" : "pause";
      const pause = tool(paused ? "play" : "pause", t(verb), () =>
        this.#session.send({ type: verb }),
      );
      const sound = tool(prefs.sound ? "sound" : "silent", t("pref.sound"), () =>
        choose({ sound: !prefs.sound }),
      );
      return [
        this.#page.home(),
        ...this.#page.tools(view),
        hosting && phase === "playing" && set(pause, { "data-key": "pause" }),
        options.aids &&
          set(
            tool("log", t("log"), () => this.#openLog()),
            { class: "tool log-tool" },
          ),
        set(sound, { class: "tool sound-tool", "aria-pressed": prefs.sound }),
        tool("settings", t("settings"), this.#page.settings),
      ];
    });
  }

  #openLog() {
    const dialog = openDialog(t("log"), this.#log.element);
    dialog.addEventListener("close", () => this.#aside.append(this.#log.element));
  }

  /** @param {View} scene */
  #drawResult(scene) {
    const { result } = scene;
    const changed = this.#curtain.hidden === Boolean(result);
    this.#curtain.hidden = !result;
    this.board.element.inert = Boolean(result);
    if (result) {
      const { online } = this.#session;
      redraw(this.#result, [scene, prefs, online], () => [
        ...standings(scene, result),
        !online && h("p", { class: "notice" }, t("notice.offline")),
        ...this.#page.afterGame(scene),
      ]);
    }
    if (!changed) return;
    const won = result && scene.you !== null && result.winners.includes(scene.you);
    fill(this.#curtain, result && this.#result, won && confetti());
    if (result) focusOn(this.#result.children[0]);
    else this.board.hand.focus();
  }
}
