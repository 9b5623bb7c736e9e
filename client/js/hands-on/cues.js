// What to point at and to say next, or what a child is waiting for.

import { t } from "../shell/lib/i18n.js";
import { styleOf } from "../shell/lib/play-style.js";
import { nextPick, stillValid } from "../table/model/choice.js";
import { isOverheard, ownSeat } from "../table/model/hands-on.js";
import { askWords, nameIn, narrate, spokenText } from "../table/model/sentences.js";
import { mayAsk } from "../table/model/table.js";
import { askOf, isTaken, rankOwed, stepOf } from "./steps.js";
import { suggestion } from "./suggestion.js";

/** @import { TableState } from "../table/model/table.js" */

/**
 * @typedef {object} Cue
 * @property {string} words What is said aloud, which others may hear.
 * @property {string} [selector] What to tap. With none, there is nothing to do but wait.
 * @property {string} [written] For a screen reader, where it may be told more.
 * @property {string} [question] What the words answer, for someone who did not just hear it.
 * @property {number} [afterMs] How long to hold it back.
 * @property {Cue} [otherwise] If the page has no such thing to tap.
 *
 * @typedef {{why: "offline" | "paused" | "away" | "thinking", seat?: number}} Wait
 */

/** Most people have played by then, and need not be waited for aloud. */
const THINKING_MS = 4000;
/** If nobody else has to agree to a rematch, it is dealt sooner than this. */
const DEAL_MS = 1000;
/** The winner's picture comes first. */
const RESULT_MS = 3000;
/** In misses. */
const NEAR_STALEMATE = 2;

/** @param {TableState} state */
export const questionOf = (state) => narrate(state.scene, askOf(state));

/** @param {TableState} state */
export const helpOf = (state) => t(rankOwed(state) ? "hands.give" : "hands.refuse");

/** Where an ask must name one card of the set, that is chosen for the child. @param {TableState} state */
export function choiceOf(state) {
  const { rank } = stillValid(state.scene, state.choice);
  return { rank, suit: rank && suggestion(state)?.suit };
}

/** @param {TableState} state */
export function littlePrompt(state) {
  const { rank, suit } = choiceOf(state);
  return rank ? t("little.seat", askWords(state.scene, { rank, suit })) : t("little.rank");
}

/** @param {TableState} state @returns {Wait | undefined} */
export function waitOf({ view, scene, connection }) {
  if (!connection.isOnline || view.stalled) return { why: "offline" };
  if (view.paused) return { why: "paused" };
  const seat = scene.waiting?.seat ?? scene.turn;
  if (seat === null || seat === scene.you) return undefined;
  const { away, covered } = scene.seats[seat];
  return { why: away && !covered ? "away" : "thinking", seat };
}

/** @param {TableState} state @returns {Cue | undefined} */
function waitCue(state) {
  const { why, seat } = waitOf(state) ?? {};
  if (seat === undefined) return why && { words: t(`little.${why}`) };
  const { kind, covered } = state.scene.seats[seat];
  if (state.isAnimating || kind !== "human" || covered) return undefined;
  const words = t(`little.${why}`, { name: nameIn(state.scene, seat) });
  return { words, afterMs: why === "thinking" ? THINKING_MS : 0 };
}

/** @param {string} rank */
const inHand = (rank) => `.hand [data-rank="${rank}"]`;

/** @param {TableState} state @returns {Cue} */
function answerCue(state) {
  const rank = rankOwed(state);
  return {
    selector: rank ? inHand(rank) : ".go-fish",
    words: isOverheard(state.scene) ? t("hands.follow") : helpOf(state),
    written: helpOf(state),
    question: spokenText(state.scene, askOf(state)),
  };
}

/** @param {TableState} state @returns {Cue} */
function askCue(state) {
  const { rank, target } = suggestion(state);
  const written = littlePrompt(state);
  if (!stillValid(state.scene, state.choice).rank)
    return { selector: inHand(rank), words: written };
  // Under Recall the hand points at the question, and at none of its answers.
  if (nextPick(state.scene, state.choice) === "partner")
    return { selector: ".partners > p", words: t("little.partner") };
  // Until the ask is made, the card that was picked is still a secret.
  const words = isOverheard(state.scene) ? t("little.face") : written;
  return { selector: `[data-seat="${target}"] .player`, words, written };
}

/** @param {TableState} state @returns {Cue | undefined} */
function littleCue(state) {
  const { scene, view } = state;
  const otherwise = waitCue(state);
  if (waitOf(state)?.why === "offline") return otherwise;
  if (view.phase === "lobby") return view.hosting ? undefined : { words: t("little.wait") };
  const step = stepOf(state);
  if (step === "answer") return answerCue(state);
  if (step) return { selector: '.catch[tabindex="0"]', words: t("hands.fish") };
  if (scene.result && ownSeat(view)?.rematch) return { words: t("little.wait"), afterMs: DEAL_MS };
  if (scene.result) {
    const selector = ".result .primary:not([aria-disabled=true])";
    return { selector, words: t("little.again"), afterMs: RESULT_MS };
  }
  if (view.paused) return { selector: ".notices .primary", words: t("little.paused"), otherwise };
  if (view.you === null && view.turn !== null) {
    const words = t("little.cover", { name: nameIn(view, view.turn) });
    return { selector: ".liftable", words, otherwise };
  }
  return mayAsk(state) ? askCue(state) : otherwise;
}

/** @param {TableState} state @param {boolean} isHelped After a wrong answer, at any table. */
export function cueOf(state, isHelped) {
  if (isTaken(state) && state.connection.isOnline) return undefined;
  if (styleOf(state.view).isGuided) return littleCue(state);
  return stepOf(state) === "answer" && isHelped ? answerCue(state) : undefined;
}

/** A stalemate, and the warning of one, in a child's words. @param {TableState} state */
export function stalemateWords({ scene, view }) {
  if (!styleOf(view).isGuided) return "";
  if (scene.result) return scene.result.reason === "stalemate" ? t("little.stalemate") : "";
  // Two hands on an empty pile hold the same ranks, so they cannot miss.
  const canStall = scene.seats.filter(({ cards }) => cards).length > 2;
  return canStall && (scene.stalemate_in ?? Number.POSITIVE_INFINITY) <= NEAR_STALEMATE
    ? t("little.nearEnd")
    : "";
}
