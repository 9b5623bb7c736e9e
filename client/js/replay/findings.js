// The review in sentences. Each states only what the server found in the record.

import { listOf, t } from "../i18n.js";
import { rankWords } from "../table/cards.js";
import { countOf, handText, nameIn } from "../table/words.js";

/** @import { GameEvent, Step, View } from "../types.js" */

/** Every step but the deal starts with its ask. @param {Step} step */
export const askOf = (step) => /** @type {GameEvent & {type: "ask"}} */ (step.events[0]);

/** @param {View} view @param {Step} step */
export function missedText(view, step) {
  const hits = (step.missed ?? []).map(({ rank, target }) =>
    t("review.sureHit", { ...rankWords(rank), name: nameIn(view, target) }),
  );
  return t("review.missed.text", { hits: listOf(hits) });
}

/** @param {View} view @param {Step} step */
export function gaveAwayText(view, step) {
  const words = rankWords(askOf(step).rank);
  if (!step.taken) return t("review.revealed", words);
  const { seat, count, step: number } = step.taken;
  const cards = countOf(askOf(step).rank, count);
  return `${t("review.revealed", words)} ${t("review.taken", { name: nameIn(view, seat), cards, number })}`;
}

/** What the asker could know as it asked, a line a fact. @param {View} view @param {Step} step */
export function knowledgeLines(view, step) {
  if (!step.knew) return [];
  const { hand, holds, lacks } = step.knew;
  const facts = view.seats.flatMap((_, seat) => {
    if (seat === askOf(step).seat) return [];
    const name = nameIn(view, seat);
    const held = Object.entries(holds[seat]).map(([rank, count]) => countOf(rank, count));
    const lacked = lacks[seat].map((rank) => rankWords(rank).ranks);
    return [
      held.length ? t("review.holds", { name, cards: listOf(held) }) : "",
      lacked.length ? t("review.lacks", { name, ranks: listOf(lacked) }) : "",
    ].filter(Boolean);
  });
  return [
    t("review.hand", { cards: handText(hand) }),
    ...(facts.length ? facts : [t("review.nothing")]),
  ];
}
