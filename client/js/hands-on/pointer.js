// Points at the one thing to tap next, and says so.

import { watch } from "../shell/lib/state.js";
import { announce } from "../shell/ui/messages.js";
import { speak } from "../table/effects/speech.js";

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
