// The review in sentences. Each states only what the server found in the record.

import { cardsText, cardWords, countOf, wordsFor } from "../cards/names.js";
import { packOf } from "../cards/pack.js";
import { rankOf } from "../shell/lib/cards.js";
import { listOf, t } from "../shell/lib/i18n.js";
import { askWords, narrate, sentence } from "../table/model/sentences.js";

/** @import { Asked, Moment, PossibleAsk, View } from "../shell/lib/protocol.js" */
/** @import { ReplayStep } from "./state.js" */

/** Every step but the deal starts with its ask, or with a slip, which has the same seat and card. @param {ReplayStep} step */
export const askOf = (step) => /** @type {Asked} */ (step.events[0]);

/** @param {View} view @param {ReplayStep} step */
export const stepText = (view, step) =>
  step.events.flatMap((event) => (event.type === "turn" ? [] : narrate(view, event))).join(" ");

/** "Kings from Nova". @param {View} view @param {ReplayStep} step @param {PossibleAsk[]} asks */
const asksText = (view, step, asks) =>
  listOf(
    asks.map((ask) =>
      sentence(view, "review.sureHit", { seat: ask.target }, askWords(view, ask, step.knew?.hand)),
    ),
  );

/** @param {View} view @param {ReplayStep} step */
export const missedText = (view, step, hits = step.missed ?? []) =>
  t("review.missed.text", { hits: asksText(view, step, hits) });

/** @param {View} view @param {ReplayStep} step */
export const waitedText = (view, step) =>
  t("review.waited", { hits: asksText(view, step, step.waited ?? []) });

/** @param {View} view @param {ReplayStep} step */
export const expertText = (view, step) =>
  step.expert
    ? t("review.expert", { ask: asksText(view, step, [step.expert]) })
    : t("review.asExpert");

/** @param {View} view @param {ReplayStep} step @param {string} telling How the rank was shown. */
function andTaken(view, step, telling) {
  if (!step.taken) return telling;
  const { seat, count, step: number } = step.taken;
  const cards = countOf(wordsFor(packOf(view), askOf(step).rank), count);
  return `${telling} ${sentence(view, "review.taken", { seat }, { cards, number })}`;
}

/** @param {View} view @param {ReplayStep} step */
export const gaveAwayText = (view, step) =>
  andTaken(view, step, t("review.revealed", wordsFor(packOf(view), askOf(step).rank)));

/** @param {View} view @param {ReplayStep} step @param {Moment} moment */
export function momentText(view, step, moment) {
  const { kind, rank, count = 0 } = moment;
  if (kind === "catch") return stepText(view, step);
  if (!rank)
    return sentence(view, `moment.${kind}.text`, moment, { books: t("count.books", { count }) });
  const { seat, suits } = askOf(step);
  const hits = step.missed?.filter((hit) => hit.rank === rank);
  const told = sentence(view, "moment.told", { seat }, wordsFor(packOf(view), rank, suits?.[0]));
  const mistake = kind === "missed" ? missedText(view, step, hits) : andTaken(view, step, told);
  return `${mistake} ${sentence(view, "moment.book", moment)}`;
}

/** What the asker could know as it asked, a line a fact. @param {View} view @param {ReplayStep} step */
export function knowledgeLines(view, step) {
  if (!step.knew) return [];
  const { hand, holds, lacks, holds_lots, lacks_lots } = step.knew;
  const pack = packOf(view);
  const facts = view.seats.flatMap((_, seat) => {
    if (seat === askOf(step).seat) return [];
    const held = Object.entries(holds[seat]).map(([rank, count]) => {
      const named = holds_lots?.[seat].filter((card) => rankOf(card) === rank) ?? [];
      const all = countOf(wordsFor(pack, rank), count);
      if (!named.length) return all;
      return named.length < count ? `${all} (${cardsText(pack, named)})` : cardsText(pack, named);
    });
    const lacked = [
      ...lacks[seat].map((rank) => wordsFor(pack, rank).ranks),
      ...(lacks_lots?.[seat] ?? []).map((card) => cardWords(pack, card).wanted),
    ];
    return [
      held.length ? sentence(view, "review.holds", { seat }, { cards: listOf(held) }) : "",
      lacked.length ? sentence(view, "review.lacks", { seat }, { ranks: listOf(lacked) }) : "",
    ].filter(Boolean);
  });
  return [t("review.hand", { cards: cardsText(pack, hand) }), ...facts];
}
