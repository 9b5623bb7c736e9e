// Draws cards, and names their ranks.

import { h, picture, svg, symbol } from "../dom.js";
import { t } from "../i18n.js";
import { prefs } from "../prefs.js";

export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];

/** @param {string} card */
export const rankOf = (card) => card.slice(0, -1);

/** @param {string} card */
const placeOf = (card) => RANKS.indexOf(rankOf(card)) * 4 + "SHDC".indexOf(card.slice(-1));

/** @param {string[]} cards */
export const inOrder = (cards) => [...cards].sort((a, b) => placeOf(a) - placeOf(b));

/** @param {string[]} cards */
export function byRank(cards) {
  /** @type {Map<string, string[]>} */
  const groups = new Map();
  for (const card of cards) groups.set(rankOf(card), [...(groups.get(rankOf(card)) ?? []), card]);
  return groups;
}

/** A rank's names for a message: `{rank}` is "king" and `{ranks}` is "kings". @param {string} rank */
export function rankWords(rank) {
  const [one, many] = t(`${prefs.pictures ? "creature" : "rank"}.${rank}`).split("|");
  return { rank: one, ranks: many };
}

/** For each number card, the heights of its pips: down both sides, and down the middle. */
const PIPS = /** @type {Record<string, [number[], number[]]>} */ ({
  2: [[], [42, 98]],
  3: [[], [38, 70, 102]],
  4: [[42, 98], []],
  5: [[42, 98], [70]],
  6: [[38, 70, 102], []],
  7: [[36, 74, 106], [55]],
  8: [
    [34, 70, 106],
    [52, 88],
  ],
  9: [[32, 55, 85, 108], [70]],
  10: [
    [28, 59, 81, 112],
    [43, 97],
  ],
});

/** @param {string} id @param {number} x @param {number} y @param {number} size */
const centred = (id, x, y, size) =>
  symbol("cards", id, { x: x - size / 2, y: y - size / 2, width: size, height: size });

/** @param {string} rank @param {string} suit */
function fullArt(rank, suit) {
  if (!PIPS[rank]) return [rank === "A" ? centred(suit, 50, 70, 46) : centred(rank, 52, 68, 62)];
  const [sides, middle] = PIPS[rank];
  return [
    ...sides.flatMap((y) => [centred(suit, 36, y, 20), centred(suit, 64, y, 20)]),
    ...middle.map((y) => centred(suit, 50, y, 20)),
  ];
}

/** @param {string} rank @param {string} suit @param {number} size */
function corner(rank, suit, size) {
  const x = 3 + size * 0.46;
  const squeeze = rank === "10" && { textLength: size * 0.88, lengthAdjust: "spacingAndGlyphs" };
  return [
    svg("text", { x, y: 3 + size * 0.92, "font-size": size, ...squeeze }, rank),
    centred(suit, x, 5 + size * 1.32, size * 0.6),
  ];
}

/** Two drawings, of which the style sheet shows the plainer on a small card. @param {string} rank @param {string} suit */
function classicArt(rank, suit) {
  const upsideDown = svg("g", { transform: "rotate(180 50 70)" }, ...corner(rank, suit, 23));
  const emblem = "JQK".includes(rank) ? centred(rank, 61, 98, 68) : centred(suit, 62, 100, 54);
  return [
    svg("g", { class: "full" }, ...corner(rank, suit, 23), upsideDown, ...fullArt(rank, suit)),
    svg("g", { class: "plain" }, ...corner(rank, suit, 37), emblem),
  ];
}

/** @param {string} rank */
const creatureArt = (rank) => [
  svg("text", { x: 18, y: 26, "font-size": 25 }, rank),
  symbol("creatures", `rank-${rank}`, { x: 6, y: 31, width: 88, height: 88 }),
];

/** @param {string} card */
export function cardFace(card) {
  const [rank, suit] = [rankOf(card), card.slice(-1)];
  const art = prefs.pictures ? creatureArt(rank) : classicArt(rank, suit);
  const attributes = { class: prefs.pictures ? "card" : `card suit-${suit}`, "data-card": card };
  return h(
    "span",
    { ...attributes, "aria-hidden": true },
    svg("svg", { viewBox: "0 0 100 140" }, ...art),
  );
}

export const cardBack = () =>
  h("span", { class: "card back", "aria-hidden": true }, svg("svg", {}, symbol("cards", "back")));

/** A rank with no suit, for books and asks. @param {string} rank */
export function rankChip(rank) {
  if (!prefs.pictures) return h("span", { class: "chip", "aria-hidden": true }, rank);
  const creature = picture("creatures", `rank-${rank}`, "creature");
  return h("span", { class: "chip pictured", "aria-hidden": true }, h("span", {}, rank), creature);
}

/** Number cards in --place, for the style sheet to fan or stack them by. @param {HTMLElement[]} cards */
export function numbered(cards) {
  for (const [place, card] of cards.entries()) card.style.setProperty("--place", String(place));
  return cards;
}

/** @param {number} count */
export const cardBacks = (count) => numbered(Array.from({ length: count }, cardBack));
