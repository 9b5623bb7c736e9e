// What is on the cards of a pack: a drawing, 100 wide and 140 high, or a word sized to fit.

import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { symbol } from "../shell/ui/art.js";
import { countable } from "../shell/ui/cards.js";

// A hand's next row hides a card's foot, so all that matters is in the square above it.
const SQUARE = { width: 100, height: 100 };
const FRAME = { left: 7.5, top: 63, cell: 17, across: 5 };

export const seabed = () => symbol("packs", "seabed", { y: 104, width: 100, height: 36 });

/** @param {string} rank @param {string} [suit] With none, the family's plain likeness. */
export function familyMember(rank, suit) {
  const parts = [`family-${rank}`, "face", ...(suit ? [`member-${suit}`] : [])];
  const transform = suit === "C" && "translate(12 16) scale(.76)";
  return h(
    "g",
    { transform },
    parts.map((id) => symbol("packs", id, SQUARE)),
  );
}

/** @param {string} rank @param {string} suit */
export const nameplate = (rank, suit) => [
  h("text", { x: 50, y: 115, "font-size": 18 }, t(`member.${suit}`)),
  h("text", { x: 50, y: 132, "font-size": 14, "font-weight": 600 }, t(`family.${rank}`)),
];

/** @param {number} count */
export function fishGroup(count) {
  const across = count > 6 ? 3 : count > 2 ? 2 : 1;
  return countable("fish", count, across, { x: 4, y: 5, width: 92, height: 94 });
}

/** A numeral over a frame of ten, in which both it and what it lacks can be counted. @param {number} number */
export function numeral(number) {
  const { left, top, cell, across } = FRAME;
  const cells = Array.from({ length: 10 }, (_, place) =>
    h("circle", {
      class: place < number ? "counter" : "vacancy",
      cx: left + cell * ((place % across) + 0.5),
      cy: top + cell * (Math.floor(place / across) + 0.5),
      r: 6.8,
    }),
  );
  return [h("text", { x: 50, y: 54, "font-size": 58 }, String(number)), ...cells];
}

// Shares of a card's width. The box is that of .lettered in looks.css.
const LINE = 0.86;
const LARGEST = 0.56;
/** The box's area, less what ragged lines waste. */
const AREA = 0.36;

const RULER_PX = 100;
const ruler = /** @type {CanvasRenderingContext2D} */ (
  document.createElement("canvas").getContext("2d")
);
ruler.font = `800 ${RULER_PX}px ${getComputedStyle(document.body).fontFamily}`;

/** @param {string} text */
export const emsOf = (text) => ruler.measureText(text).width / RULER_PX;

/** A line may end at a space, or anywhere in a script that is written without them. */
const BREAKS = /[ \p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}]/u;
/** In ems. A phrase takes two lines once it is longer than the first, and more past the second. */
const LINE_EMS = [6, 11];

/** The longest run that must not be broken. @param {string} text */
const unbrokenEms = (text) => Math.max(1, ...text.split(BREAKS).map(emsOf));

/** How wide a text is best set, in ems. @param {string} text */
export function widthFor(text) {
  const [whole, [least, most]] = [emsOf(text), LINE_EMS];
  return Math.max(unbrokenEms(text), Math.min(whole, most, Math.max(least, whole * 0.6)));
}

/**
 * The largest type that the card holds, and that breaks no word, as shares of its width.
 * Where that would be too small to read, the card is widened to `--ems` instead.
 * @param {string} text
 */
export const sizesFor = (text) => ({
  "--roomy": Math.min(LARGEST, Math.sqrt(AREA / emsOf(text))),
  "--unbroken": LINE / unbrokenEms(text),
  "--ems": widthFor(text),
});
