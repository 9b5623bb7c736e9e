// Draws the cards that need no table: the classic pack, the creatures and the back.

import { prefs } from "../device/prefs.js";
import { indexOf, rankOf, suitOf } from "../lib/cards.js";
import { h, withAttributes } from "../lib/dom.js";
import { symbol } from "./art.js";

/** @import { VNode } from "../lib/dom.js" */

export const UNREAD = { "aria-hidden": true, translate: "no" };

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

/**
 * So many of one picture, in even rows, as large as the box allows.
 * @param {string} id
 * @param {number} count
 * @param {number} across
 * @param {{x: number, y: number, width: number, height: number}} box
 */
export function countable(id, count, across, box) {
  const [width, height] = [box.width / across, box.height / Math.ceil(count / across)];
  return Array.from({ length: count }, (_, place) => {
    const row = Math.floor(place / across);
    const indent = Math.max(0, (row + 1) * across - count) / 2;
    const [x, y] = [box.x + width * ((place % across) + indent), box.y + height * row];
    return symbol("cards", id, { x: x + 1, y: y + 1, width: width - 2, height: height - 2 });
  });
}

/** A number has just that many pips, with none in its corner, so that a child can count them. @param {string} rank @param {string} suit */
function plainArt(rank, suit) {
  const count = Number(rank);
  if (!count) return [rank === "A" ? centred(suit, 62, 100, 54) : centred(rank, 61, 98, 68)];
  const height = Math.min(126, 30 + 20 * count);
  const box = { x: 39, y: 133 - height, width: 57, height };
  return countable(suit, count, count > 3 ? 2 : 1, box);
}

/** @param {string} rank @param {string} suit @param {number} size */
function corner(rank, suit, size) {
  const x = 3 + size * 0.46;
  const squeeze = rank === "10" && { textLength: size * 0.88, lengthAdjust: "spacingAndGlyphs" };
  return [
    h("text", { x, y: 3 + size * 0.92, "font-size": size, ...squeeze }, indexOf(rank)),
    centred(suit, x, 5 + size * 1.32, size * 0.6),
  ];
}

/** Two drawings, of which the style sheet shows the plainer on a small card. @param {string} rank @param {string} suit */
function classicArt(rank, suit) {
  const upsideDown = h("g", { transform: "rotate(180 50 70)" }, ...corner(rank, suit, 23));
  const [index, pip] = corner(rank, suit, 37);
  return [
    h("g", { class: "full" }, ...corner(rank, suit, 23), upsideDown, ...fullArt(rank, suit)),
    h("g", { class: "plain" }, index, !Number(rank) && pip, ...plainArt(rank, suit)),
  ];
}

/** @param {string} classes @param {VNode[]} art */
export const drawnCard = (classes, art) =>
  h("span", { class: `card ${classes}`, ...UNREAD }, h("svg", { viewBox: "0 0 100 140" }, art));

/** A description that is handed out again is not compared again. @type {Map<string, VNode>} */
const classics = new Map();

/** @param {string} rank @param {string} suit */
export function classicCard(rank, suit) {
  const key = `${rank} ${suit} ${indexOf(rank)}`;
  const card = classics.get(key) ?? drawnCard(`suit-${suit}`, classicArt(rank, suit));
  classics.set(key, card);
  return card;
}

/** @param {string} rank @param {string} index What its corner says, if anything. */
export const creatureCard = (rank, index) =>
  drawnCard("", [
    h("text", { x: 18, y: 26, "font-size": 25 }, index),
    symbol("creatures", `rank-${rank}`, { x: 6, y: index ? 31 : 20, width: 88, height: 88 }),
  ]);

/** As this device likes it, away from any table. @param {string} card */
export function cardFace(card) {
  const rank = rankOf(card);
  return prefs.now.pictures ? creatureCard(rank, indexOf(rank)) : classicCard(rank, suitOf(card));
}

export const cardBack = () =>
  h("span", { class: "card back", ...UNREAD }, h("svg", {}, symbol("cards", "back")));

/** Number cards in --place, for the style sheet to fan or stack them by. @param {VNode[]} cards */
export const numbered = (cards) =>
  cards.map((card, place) =>
    withAttributes(card, { style: { ...Object(card.attributes.style), "--place": place } }),
  );

/** @param {number} count */
export const cardBacks = (count) => numbered(Array.from({ length: count }, cardBack));
