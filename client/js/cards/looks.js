// Draws a pack's cards, and the chips that stand for a set or a lot in books and asks.

import { indexOf, rankOf, suitOf } from "../shell/lib/cards.js";
import { h, withAttributes } from "../shell/lib/dom.js";
import { RANKS } from "../shell/lib/protocol.js";
import { picture } from "../shell/ui/art.js";
import { classicCard, creatureCard, drawnCard, numbered, UNREAD } from "../shell/ui/cards.js";
import { familyMember, fishGroup, nameplate, numeral, seabed, sizesFor } from "./drawings.js";
import { lotOf, sampleBook } from "./kinds.js";
import { labelOf, needsSuit, numberOf } from "./names.js";
import { suitTested } from "./pack.js";

/** @import { Child, VNode } from "../shell/lib/dom.js" */
/** @import { Look, Pack } from "./pack.js" */

/** @param {string} classes @param {Child[]} children */
const chip = (classes, ...children) => h("span", { class: `chip ${classes}`, ...UNREAD }, children);

/** @param {VNode[]} drawing */
const drawnChip = (...drawing) => chip("pictured", h("svg", { viewBox: "0 0 100 100" }, drawing));

/** @param {string[]} texts */
const wordChip = (...texts) => chip("worded", ...texts.map((text) => h("bdi", {}, text)));

/** @param {string} rank */
const creature = (rank) => picture("creatures", `rank-${rank}`, "creature");

/** @param {Pack} pack @param {string} [suit] */
const isSecondLot = ({ kind }, suit) => suit !== undefined && lotOf(kind, suit) === 1;

/**
 * @typedef {object} Painter
 * @property {(rank: string, suit: string, pack: Pack) => VNode} card
 * @property {(rank: string, suit: string | undefined, pack: Pack) => VNode} chip
 * @property {boolean} [showsSuit] Its cards need no pip added.
 */

/** @type {Record<Look, Painter>} */
const LOOKS = {
  cards: {
    showsSuit: true,
    card: classicCard,
    chip: (rank) => chip("", indexOf(rank)),
  },
  indexed: {
    card: (rank) => creatureCard(rank, indexOf(rank)),
    chip: (rank) => chip("pictured", h("span", {}, indexOf(rank)), creature(rank)),
  },
  creatures: {
    card: (rank) => creatureCard(rank, ""),
    chip: (rank) => chip("pictured", creature(rank)),
  },
  families: {
    card: (rank, suit) => drawnCard("tinted", [familyMember(rank, suit), ...nameplate(rank, suit)]),
    chip: (rank, suit) => drawnChip(familyMember(rank, suit)),
  },
  count: {
    card: (rank, suit, pack) =>
      drawnCard("", [seabed(), ...(isSecondLot(pack, suit) ? fishGroup : numeral)(numberOf(rank))]),
    chip: (rank, suit, pack) =>
      isSecondLot(pack, suit)
        ? drawnChip(...fishGroup(numberOf(rank)))
        : chip("", `${numberOf(rank)}`),
  },
  ten: {
    showsSuit: true,
    card: (rank, suit, pack) =>
      drawnCard(`suit-${suit}`, [seabed(), ...numeral(Number(labelOf(pack, rank, suit)))]),
    chip: (rank, suit, pack) =>
      suit
        ? chip(`suit-${suit}`, labelOf(pack, rank, suit))
        : wordChip(pack.kind.lots.map(([one]) => labelOf(pack, rank, one)).join("+")),
  },
  words: {
    card(rank, suit, pack) {
      const text = labelOf(pack, rank, suit);
      const lang = pack.langs[lotOf(pack.kind, suit)] || undefined;
      return h(
        "span",
        { class: "card lettered", style: sizesFor(text) },
        h("span", { dir: "auto", lang }, text),
      );
    },
    chip(rank, suit, pack) {
      const suits = suit ? [suit] : pack.kind.lots.map(([one]) => one);
      return wordChip(...suits.map((one) => labelOf(pack, rank, one)));
    },
  },
};

/** Degrees between the colours of neighbouring sets, so that few of 13 are alike. */
const HUE_STEP = 137.5;
const WORDS_HUE = 205;

/** Word cards have one colour, so that telling them apart takes reading. @param {Pack} pack @param {string} rank */
const tint = ({ look }, rank) => ({
  "--hue": look === "words" ? WORDS_HUE : HUE_STEP * (numberOf(rank) - 1),
});

/** Adds a pip where nothing else tells one lot from another. @param {VNode} node @param {Pack} pack @param {string} rank @param {string} [suit] */
function marked(node, pack, rank, suit) {
  if (!suit || !needsSuit(pack, rank, suit)) return node;
  const pips = pack.kind.lots[lotOf(pack.kind, suit)].map((one) =>
    picture("cards", one, `suit-${one}`),
  );
  return { ...node, children: [...node.children, h("i", { class: "pips" }, pips)] };
}

/** @param {Pack} pack @param {string} card */
export function cardOf(pack, card) {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  const { card: paint, showsSuit } = LOOKS[pack.look];
  const face = paint(rank, suit, pack);
  const style = { ...Object(face.attributes.style), ...tint(pack, rank) };
  const attributes = { key: card, "data-card": card, style, ...UNREAD };
  return withAttributes(showsSuit ? face : marked(face, pack, rank, suit), attributes);
}

/** @param {Pack} pack @param {string[]} cards */
export const cardsOf = (pack, cards) => cards.map((card) => cardOf(pack, card));

/** @param {Pack} pack @param {string} rank @param {string} [suit] Narrows the set to that suit's lot. */
export const chipOf = (pack, rank, suit = suitTested(pack, rank)) =>
  marked(LOOKS[pack.look].chip(rank, suit, pack), pack, rank, suit);

/** A few cards that show what a pack is: a book if its cards differ and it is no answer, or else several sets. @param {Pack} pack */
export function sampleOf(pack) {
  const { held, given } = sampleBook(pack.kind, "3");
  const spread = ["AH", `${RANKS[pack.sets >> 1]}C`, `${RANKS[pack.sets - 1]}D`];
  const book = pack.hasRecall ? ["AS", "3S"] : [...held, ...given];
  const cards = cardsOf(pack, pack.kind.cutsSets ? book : spread);
  const style = { "--middle": (cards.length - 1) / 2 };
  return h("span", { class: "sample-cards", dir: "ltr", style }, numbered(cards));
}
