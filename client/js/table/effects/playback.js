// Plays the server's messages on the board, one event after another.

import { THINKING_SECONDS } from "../../shell/lib/protocol.js";
import { watch } from "../../shell/lib/state.js";
import { announce } from "../../shell/ui/messages.js";
import { stillValid } from "../model/choice.js";
import { explained, isMove, isOwnAsk, logOf } from "../model/log.js";
import { beforeDeal, stepsOf } from "../model/scene.js";
import { narrate } from "../model/sentences.js";
import { table, tableState } from "../model/table.js";
import { mustWait } from "../model/tips.js";
import { animate, clearPlayBubbles, shareOf } from "./animations.js";
import { dropTips, noteEvent, showComingTip } from "./coach.js";
import { cancelFlights } from "./flights.js";
import { tell } from "./sound.js";

/** @import { State } from "../../shell/lib/protocol.js" */

// With more than this waiting, the table skips ahead rather than show old news.
const LONGEST_BACKLOG = 5;

export class Playback {
  /** @type {State[]} */
  #queue = [];
  /** Rises to call off the playing that is under way. */
  #run = 0;
  /** The states that are to be shown without their animation. @type {WeakSet<State>} */
  #rushed = new WeakSet();
  /** @type {State | undefined} */
  #current;
  /** Ends the present wait if it is no longer needed. */
  #check = () => {};

  /** @param {AbortSignal} signal */
  constructor(signal) {
    watch(() => this.#check(), signal);
    signal.addEventListener("abort", () => this.#stop());
  }

  /** @param {State} state */
  present(state) {
    const { view, snapshot } = state;
    const events = state.events.filter(({ type }) => type !== "say");
    const { scene } = table.now;
    const isNewGame = view.game !== scene?.game;
    const showsDeal = isNewGame && !(snapshot && events.some(isMove));
    if (snapshot || isNewGame) {
      this.#stop();
      if (isNewGame || view.move !== scene?.move) dropTips();
      const log = showsDeal ? [] : logOf(view, events);
      table.set({ scene: showsDeal ? beforeDeal(view) : view, log, choice: {} });
      if (!showsDeal) {
        if (view.turn !== null && !view.waiting)
          announce(narrate(view, { type: "turn", seat: view.turn }));
        return;
      }
    }
    if (events[0] && isOwnAsk(view, events[0])) this.finish();
    this.#queue.push({ ...state, events });
    if (!table.now.isAnimating) this.#play();
  }

  /** Bring the board up to date now. What comes later is played as usual. */
  finish() {
    for (const state of [this.#current, ...this.#queue]) if (state) this.#rushed.add(state);
    this.#check();
  }

  #stop() {
    this.#run++;
    this.#queue = [];
    table.set({ isAnimating: false, comingTip: "" });
    this.#clearAnimations();
  }

  #clearAnimations() {
    cancelFlights();
    clearPlayBubbles();
  }

  async #play() {
    const run = this.#run;
    table.set({ isAnimating: true });
    for (let state = this.#queue.shift(); state; state = this.#queue.shift()) {
      this.#current = state;
      for (const next of state.events) {
        const { scene, log } = tableState();
        const event = explained(scene, next, log.at(-1));
        const isFree = () => !mustWait(table.now, scene, event);
        if (!isFree()) await this.#until(isFree);
        if (run !== this.#run) return;
        const [departed, landed] = stepsOf(scene, event);
        const pause = this.#pauseMs();
        const ms = pause * shareOf(scene, event);
        table.set({ log: [...log, event] });
        tell(scene, event);
        noteEvent(scene, event);
        if (ms) {
          animate(scene, event, pause);
          table.set({ scene: departed });
          await this.#until(() => this.#isHurried(), ms);
          if (run !== this.#run) return;
          if (this.#isHurried()) this.#clearAnimations();
        }
        table.set({ scene: landed, choice: stillValid(landed, table.now.choice) });
        showComingTip();
      }
      table.set({ scene: state.view });
    }
    table.set({ isAnimating: false });
  }

  /** Wait for the state to pass a test, for `ms` at most. @param {() => boolean} test @param {number} [ms] */
  #until(test, ms) {
    return new Promise((resolve) => {
      if (ms) setTimeout(resolve, ms);
      this.#check = () => test() && resolve(undefined);
    });
  }

  /** A paused table is still at once, with the last ask there to be read. */
  #isHurried() {
    const isRushed = this.#current !== undefined && this.#rushed.has(this.#current);
    return isRushed || document.hidden || Boolean(table.now.connection.view?.paused);
  }

  /** Each ask's animation fits into the server's pause before a computer's next. */
  #pauseMs() {
    const backlog = this.#queue.filter((state) => state.events.length).length;
    if (this.#isHurried() || backlog > LONGEST_BACKLOG) return 0;
    return (1000 * THINKING_SECONDS[tableState().view.options.pace]) / (1 + backlog / 2);
  }
}
