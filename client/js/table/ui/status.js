// The middle of the table: the last ask, what is happening now, notices, a hint and a tip.

import { h } from "../../shell/lib/dom.js";
import { direction, t } from "../../shell/lib/i18n.js";
import { button } from "../../shell/ui/buttons.js";
import { focusOn } from "../../shell/ui/focus.js";
import { finishTip } from "../effects/coach.js";
import { ownSeat } from "../model/hands-on.js";
import { hintText } from "../model/sentences.js";
import { captionOf, countdownOf, isHeldByTip, noticeOf } from "../model/status.js";
import { mayAsk } from "../model/table.js";
import { renderRecap } from "./log.js";
import { renderSuitChoice } from "./picker.js";

/** @import { TableState } from "../model/table.js" */
/** @import { TableMode } from "./game.js" */

/** @param {TableState} state @param {TableMode} mode */
function notices(state, { session, mayKeepWaiting }) {
  const { view, connection } = state;
  const [notice, countdown] = [noticeOf(state), countdownOf(state)];
  const mayResume =
    connection.isOnline && view.paused && (view.hosting || view.paused_by === view.me);
  const mayWait =
    mayKeepWaiting && countdown && view.countdown?.kind === "takeover" && ownSeat(view);
  const resume = () => session.send({ type: "resume" });
  return h(
    "div",
    { class: "notices" },
    notice && h("p", { class: "notice" }, notice),
    countdown && h("p", { key: "clock", class: "notice" }, h("span", { role: "timer" }, countdown)),
    mayResume && button({ key: "resume", class: "button primary" }, resume, t("resume")),
    mayWait && button({ key: "wait" }, () => session.send({ type: "wait" }), t("countdown.wait")),
  );
}

/** A tip that holds the game says so, and takes the focus. @param {TableState} state @param {string} topic */
function tip(state, topic) {
  const holds = isHeldByTip(state);
  const next = holds
    ? { key: "holding", mount: focusOn, "aria-describedby": "tip-holds" }
    : { key: "passing" };
  return h(
    "div",
    { class: "coach" },
    h(
      "p",
      {},
      t(`coach.${topic}`),
      " ",
      holds && h("small", { id: "tip-holds" }, t("coach.holds", { button: t("coach.next") })),
    ),
    button({ class: "button primary", ...next }, finishTip, t("coach.next")),
  );
}

/** @param {TableState} state @param {TableMode} mode */
export function renderStatus(state, mode) {
  const { scene, hint, tips } = state;
  const isAsking = mayAsk(state);
  return h(
    "div",
    { class: "story", dir: direction() },
    renderSuitChoice(state, mode.controls) ?? renderRecap(state),
    isAsking && hint?.move === scene.move && h("p", { class: "hint" }, hintText(scene, hint)),
    h("p", { class: "caption" }, isAsking ? mode.controls.prompt(state) : captionOf(state)),
    notices(state, mode),
    // A step of hands-on play needs the whole pond, so the tip waits for it.
    tips.length > 0 && !mode.step && tip(state, tips[0]),
  );
}
