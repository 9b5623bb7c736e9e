// Points at the one thing to tap next, and says so.

import { t } from "../shell/lib/i18n.js";
import { styleOf } from "../shell/lib/play-style.js";
import { watch } from "../shell/lib/state.js";
import { announce } from "../shell/ui/messages.js";
import { speak } from "../table/effects/sound.js";
import { stillValid } from "../table/model/choice.js";
import { ownSeat } from "../table/model/hands-on.js";
import { nameIn } from "../table/model/sentences.js";
import { mayAsk, tableState } from "../table/model/table.js";
import { helpOf, tries } from "./answer.js";
import { littlePrompt } from "./little-ones.js";
import { isTaken, rankOwed, stepOf } from "./steps.js";
import { suggestion } from "./suggestion.js";

/** @import { TableState } from "../table/model/table.js" */

/** @param {string} rank */
const inHand = (rank) => `.hand [data-rank="${rank}"]`;

/** @param {TableState} state @returns {Cue} */
function answerCue(state) {
  const rank = rankOwed(state);
  return { selector: rank ? inHand(rank) : ".go-fish", words: helpOf(state) };
}

/** @param {TableState} state @returns {Cue | undefined} */
function littleCue(state) {
  const { scene, view, choice } = state;
  if (!state.connection.isOnline) return { words: t("little.offline") };
  if (view.phase === "lobby") return view.hosting ? undefined : { words: t("little.wait") };
  const step = stepOf(state);
  if (step === "answer") return answerCue(state);
  if (step) return { selector: '.catch[tabindex="0"]', words: t("hands.fish") };
  if (scene.result && ownSeat(view)?.rematch) return { words: t("little.wait") };
  if (scene.result)
    return { selector: ".result .primary:not([aria-disabled=true])", words: t("little.again") };
  if (view.paused) return { selector: ".notices .primary", words: t("resume") };
  if (view.you === null && view.turn !== null)
    return { selector: ".liftable", words: t("little.cover", { name: nameIn(view, view.turn) }) };
  if (!mayAsk(state)) return undefined;
  const { rank, target } = suggestion(state);
  const isPicked = stillValid(scene, choice).rank;
  const selector = isPicked ? `[data-seat="${target}"] .player` : inHand(rank);
  return { selector, words: littlePrompt(state) };
}

export function cueNow() {
  const state = tableState();
  if (isTaken(state)) return undefined;
  if (styleOf(state.view).isGuided) return littleCue(state);
  return stepOf(state) === "answer" && tries.now.isHelped ? answerCue(state) : undefined;
}

/** @typedef {{selector?: string, words: string}} Cue With no selector, there is nothing to do but wait. */

/** A child who has looked away hears it once more. */
const REPEAT_MS = 12_000;

/** @param {() => Cue | undefined} cueNow @param {AbortSignal} signal */
export function startPointer(cueNow, signal) {
  let [said, timer] = ["", 0];
  watch(() => {
    const cue = cueNow();
    const target = cue?.selector ? document.querySelector(cue.selector) : null;
    const old = document.querySelector("[data-pointed]");
    if (old !== target) {
      old?.removeAttribute("data-pointed");
      target?.setAttribute("data-pointed", "");
    }
    const words = cue && (target || !cue.selector) ? cue.words : "";
    if (words === said) return;
    said = words;
    clearTimeout(timer);
    if (!words) return;
    announce(words);
    speak(words);
    timer = setTimeout(() => document.hidden || speak(words), REPEAT_MS);
  }, signal);
  signal.addEventListener("abort", () => clearTimeout(timer));
}
