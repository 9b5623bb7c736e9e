// Plays a replay by itself: the steps follow one another, and the cards glide between hands.

import { flush, whenChanged } from "../shell/lib/state.js";
import { sheets } from "../shell/ui/sheets.js";
import { cursor } from "./state.js";

/** @import { ReplayStep } from "./state.js" */

const FIRST_MS = 300;
const STEP_MS = 700;
/** Each event is a sentence to read. */
const EVENT_MS = 450;
const GLIDE = { duration: 500, easing: "ease-in-out" };

const cardsOnShow = () =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".open-hands [data-card]")]);

/** The text above the hands changes in length, so places count from the hands' own corner. */
function placesOfCards() {
  const felt = document.querySelector(".open-hands")?.getBoundingClientRect() ?? { x: 0, y: 0 };
  return new Map(
    cardsOnShow().map((card) => {
      const { x, y } = card.getBoundingClientRect();
      return [card.dataset.card, { card, x: x - felt.x, y: y - felt.y }];
    }),
  );
}

/** @param {number} at */
function glideTo(at) {
  const before = placesOfCards();
  cursor.set({ at });
  flush();
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const [name, { card, x, y }] of placesOfCards()) {
    const old = before.get(name);
    const from = old
      ? { transform: `translate(${old.x - x}px, ${old.y - y}px)` }
      : { transform: "translate(40px, -30px)", opacity: 0 };
    card.animate([from, { transform: "none" }], GLIDE);
  }
}

/** @param {ReplayStep[]} steps @param {AbortSignal} signal */
export function startAutoplay(steps, signal) {
  let timer = 0;
  function next() {
    const at = Math.min(cursor.now.at + 1, steps.length - 1);
    glideTo(at);
    const sentences = steps[at].events.filter(({ type }) => type !== "turn").length;
    if (at < steps.length - 1) timer = setTimeout(next, STEP_MS + EVENT_MS * sentences);
    else cursor.set({ isAutoplaying: false });
  }
  whenChanged(
    () => cursor.now.isAutoplaying,
    (isAutoplaying) => {
      clearTimeout(timer);
      if (!isAutoplaying) return;
      timer = setTimeout(next, cursor.now.at ? FIRST_MS : STEP_MS);
      document.querySelector(".stepper")?.scrollIntoView({ block: "nearest" });
    },
    signal,
  );
  const stop = () => cursor.set({ isAutoplaying: false });
  whenChanged(() => sheets.now.open.length, stop, signal);
  document.addEventListener("visibilitychange", stop, { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
}
