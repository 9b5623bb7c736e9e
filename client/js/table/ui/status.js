// The middle of the table: the last ask, what is happening now, notices, a hint and a tip.

import { h } from "../../shell/lib/dom.js";
import { direction, t } from "../../shell/lib/i18n.js";
import { button } from "../../shell/ui/buttons.js";
import { focusOn } from "../../shell/ui/focus.js";
import { finishTip } from "../effects/coach.js";
import { hintText } from "../model/sentences.js";
import { captionOf, countdownOf, isHeldByTip, noticeOf, recapOf } from "../model/status.js";
import { mayAsk } from "../model/table.js";
import { renderSince } from "./log.js";
import { renderWants } from "./picker.js";

/** @import { Seen } from "../model/table.js" */
/** @import { Venue } from "./game.js" */

/** @param {Seen} seen @param {Venue} venue */
function notices(seen, { session }) {
  const { view, connection } = seen;
  const [notice, countdown] = [noticeOf(seen), countdownOf(seen)];
  const mayResume =
    connection.isOnline && view.paused && (view.hosting || view.paused_by === view.me);
  // Not by `you`, which a shared screen lacks under its cover.
  const isSeated = view.seats.some(({ id }) => id === view.me);
  const mayWait = countdown && view.countdown?.kind === "takeover" && isSeated;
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

/** A tip that holds the game says so, and takes the focus. @param {Seen} seen @param {string} topic */
function tip(seen, topic) {
  const holds = isHeldByTip(seen);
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

/** @param {Seen} seen @param {Venue} venue */
export function renderStory(seen, venue) {
  const { scene, hint, tips } = seen;
  const isAsking = mayAsk(seen);
  return h(
    "div",
    { class: "story", dir: direction() },
    renderWants(seen, venue.controls) ?? [
      isAsking && renderSince(seen),
      h("p", { class: "recap" }, recapOf(seen)),
    ],
    isAsking && hint?.move === scene.move && h("p", { class: "hint" }, hintText(scene, hint)),
    h("p", { class: "caption" }, isAsking ? venue.controls.prompt(seen) : captionOf(seen)),
    notices(seen, venue),
    tips.length > 0 && tip(seen, tips[0]),
  );
}
