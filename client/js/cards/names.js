// What a pack, its sets and its cards are called.

import { rankOf, suitOf } from "../shell/lib/cards.js";
import { isolate, listOf, t } from "../shell/lib/i18n.js";
import { RANKS } from "../shell/lib/protocol.js";
import { lotOf } from "./kinds.js";
import { isCounted, suitTested } from "./pack.js";

/** @import { Rank } from "../shell/lib/protocol.js" */
/** @import { Look, Pack } from "./pack.js" */

/** A set's place in the pack, from 1. @param {string} rank */
export const numberOf = (rank) => RANKS.indexOf(/** @type {Rank} */ (rank)) + 1;

/**
 * For the looks that have no nouns: a label for each of a set's lots or for all alike, and the set's
 * own, unless it is known by those.
 * @type {Partial<Record<Look, (rank: string, pack: Pack) => {set?: string, lots: string[]}>>}
 */
const LABELS = {
  families(rank, { kind }) {
    const set = t(`family.${rank}`);
    return { set, lots: kind.lots.map(([suit]) => `${t(`member.${suit}`)} ${set}`) };
  },
  count(rank) {
    const count = numberOf(rank);
    return { set: String(count), lots: [String(count), t("count.fish", { count })] };
  },
  ten(rank) {
    const lots = [numberOf(rank), 10 - numberOf(rank)].map(String);
    return { set: lots.join(" + "), lots };
  },
  words: (rank, { words }) => ({ lots: words[numberOf(rank) - 1] }),
};

/** What is written on a card. @param {Pack} pack @param {string} rank @param {string} suit */
export function labelOf(pack, rank, suit) {
  const lots = LABELS[pack.look]?.(rank, pack).lots ?? [];
  return lots[lotOf(pack.kind, suit)] ?? lots[0];
}

/** Whether only its suit tells a lot from another of its set. @param {Pack} pack @param {string} rank @param {string} suit */
export function needsSuit(pack, rank, suit) {
  // Under Recall, a suit on a word in the hand would say that its partner reads the same.
  const tested = pack.look === "words" && suitTested(pack, rank);
  if (tested && lotOf(pack.kind, tested) === lotOf(pack.kind, suit)) return false;
  const label = labelOf(pack, rank, suit);
  return pack.kind.lots.filter(([other]) => labelOf(pack, rank, other) === label).length > 1;
}

/** @param {string} label */
export const quoted = (label) => t("quoted", { label: isolate(label) });

/** To name the fish that the reader holds by their number would answer Recall's question. @param {Pack} pack @param {string} rank @param {string} suit */
function sideName(pack, rank, suit) {
  const isFish = (/** @type {string | undefined} */ side) => side && lotOf(pack.kind, side) === 1;
  const isToBeCounted = isCounted(pack) && isFish(suit) && isFish(suitTested(pack, rank));
  return isToBeCounted ? t("count.some") : labelOf(pack, rank, suit);
}

/**
 * The blanks of a message: `{rank}` is "king", `{ranks}` is "kings", and `{wanted}` is what one asks for.
 * @param {Pack} pack
 * @param {string} rank
 * @param {string} [suit] Narrows the set to that suit's lot.
 */
export function wordsFor(pack, rank, suit = suitTested(pack, rank)) {
  const { kind, look } = pack;
  /** @param {string} name */
  const narrowed = (name) =>
    suit && needsSuit(pack, rank, suit)
      ? t(`lot.${kind.lots[lotOf(kind, suit)].join("")}`, { name })
      : name;
  const labels = LABELS[look]?.(rank, pack);
  if (labels) {
    // Each is quoted by itself, which is how speech finds its language.
    const whole = labels.set ? [labels.set] : [...new Set(labels.lots)];
    const label = narrowed((suit ? [sideName(pack, rank, suit)] : whole).map(quoted).join(" / "));
    return {
      rank: t("labelled.card", { label }),
      ranks: t("labelled.cards", { label }),
      wanted: label,
    };
  }
  const [one, many] = t(`${look === "cards" ? "rank" : "creature"}.${rank}`)
    .split("|")
    .map(narrowed);
  const isOneCard = suit && kind.namesCard;
  const wanted = isOneCard ? t("wanted.card", { rank: one }) : t("wanted.cards", { ranks: many });
  return { rank: one, ranks: many, wanted };
}

/** @param {Pack} pack @param {string} card */
export const cardWords = (pack, card) => wordsFor(pack, rankOf(card), suitOf(card));

/** "2 kings". @param {ReturnType<typeof wordsFor>} words @param {number} count */
export const countOf = (words, count) => t("hand.group", { ...words, count });

/** "2 kings and one four". It stands for the cards' faces, so it hides nothing. @param {Pack} shown @param {string[]} cards */
export function cardsText(shown, cards) {
  const pack = { ...shown, tested: [] };
  const lots = cards.map((card) => `${rankOf(card)} ${lotOf(pack.kind, suitOf(card))}`);
  const texts = [...new Set(lots)].map((lot) =>
    countOf(cardWords(pack, cards[lots.indexOf(lot)]), lots.filter((one) => one === lot).length),
  );
  return texts.length ? listOf(texts) : t("hand.empty");
}

/** What makes a book, and why cards that read the same may not. @param {Pack} pack */
export function bookText({ kind, look, words }) {
  const book = t(`book.${look === "ten" ? look : kind.name}`);
  const [twice] = words.flatMap((line) => line.filter((word, at) => line.indexOf(word) < at));
  return twice ? `${book} ${t("book.alike", { label: quoted(twice) })}` : book;
}

/** @param {Pack} pack */
export function packName({ title, look, sets }) {
  if (title) return title;
  if (look !== "cards" && look !== "indexed") return t(`pack.${look}`);
  return t(sets < RANKS.length ? "pack.short" : look === "cards" ? "pack.cards" : "pack.creatures");
}
