// Points at the one thing to tap next, and says so.

import { watch, whenChanged } from "../shell/lib/state.js";
import { announce } from "../shell/ui/messages.js";
import { hush, speak } from "../table/effects/sound.js";
import { table, tableState } from "../table/model/table.js";
import { tries } from "./answer.js";
import { cueOf, stalemateWords } from "./cues.js";

/** @import { Cue } from "./cues.js" */

/** A child who has looked away hears it again, after each of these waits. */
const REPEATS_MS = [12_000, 24_000, 48_000];

/** @param {Cue | undefined} cue */
const targetOf = (cue) => (cue?.selector ? document.querySelector(cue.selector) : null);

/** @param {Cue | undefined} cue */
const wordingOf = (cue) => [cue?.question, cue?.words, cue?.written].join();

function cueNow() {
  const cue = cueOf(tableState(), tries.now.isHelped);
  return cue?.selector && !targetOf(cue) ? cue.otherwise : cue;
}

/** @param {Element | null} target */
function pointAt(target) {
  const old = document.querySelector("[data-pointed]");
  if (old === target) return;
  old?.removeAttribute("data-pointed");
  target?.setAttribute("data-pointed", "");
  // A locked table cannot be scrolled by hand.
  if (target?.closest("[data-locked]")) target.scrollIntoView({ block: "nearest" });
}

/** @param {AbortSignal} signal */
export function startPointer(signal) {
  /** @type {Cue | undefined} */
  let cue;
  let [timer, wrongTries] = [0, 0];
  let isHeldBack = false;
  let before = table.now;

  /** @param {Cue} cue @param {boolean} withQuestion @param {number} [repeats] So far. */
  function say(cue, withQuestion, repeats = 0) {
    const text = withQuestion && cue.question ? `${cue.question} ${cue.words}` : cue.words;
    if (!repeats || !document.hidden) speak(text, "instruction");
    clearTimeout(timer);
    if (repeats < REPEATS_MS.length)
      timer = setTimeout(say, REPEATS_MS[repeats], cue, true, repeats + 1);
  }

  /** @param {Cue} next */
  function begin(next) {
    isHeldBack = false;
    pointAt(targetOf(next));
    announce(next.written ?? next.words);
    // If the ask has only just been played, it has been said too.
    const wasPlayed = before.isAnimating || table.now.log.at(-2) === before.log.at(-1);
    say(next, !wasPlayed);
  }

  /** @param {Cue | undefined} next */
  function change(next) {
    clearTimeout(timer);
    // One thing to tap may follow another as fast as a child taps, so those are heard out.
    if (!next?.selector || !cue?.selector || next.afterMs) hush(["instruction"]);
    isHeldBack = Boolean(next?.afterMs);
    if (next?.afterMs) timer = setTimeout(begin, next.afterMs, next);
    else if (next) begin(next);
  }

  watch(() => {
    const next = cueNow();
    if (wordingOf(next) !== wordingOf(cue)) change(next);
    else if (next && tries.now.wrong > wrongTries) say(next, true);
    pointAt(isHeldBack ? null : targetOf(next));
    [cue, wrongTries, before] = [next, tries.now.wrong, table.now];
  }, signal);
  whenChanged(
    () => stalemateWords(tableState()),
    (words) => words && speak(words, "notice"),
    signal,
  );
  signal.addEventListener("abort", () => clearTimeout(timer));
}
