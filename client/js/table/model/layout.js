// Where each seat is on the screen, and how large the cards of a hand can be.
// The reader's seat is at the bottom, and play runs clockwise.

/** @import { View } from "../../shell/lib/protocol.js" */

/** By the number of seats. @type {Record<number, string[]>} */
const PLACES = {
  2: ["bottom", "top"],
  3: ["bottom", "left", "right"],
  4: ["bottom", "left", "top", "right"],
  5: ["bottom", "left", "top-left", "top-right", "right"],
  6: ["bottom", "left", "top-left", "top", "top-right", "right"],
  7: ["bottom", "low-left", "left", "top-left", "top-right", "right", "low-right"],
  8: ["bottom", "low-left", "left", "top-left", "top", "top-right", "right", "low-right"],
};
const PILE = { x: 0, y: 0 };

/** From the nearest on. A covered screen names its `nearest`. @param {View & {nearest?: number}} scene */
export const seatsInPlace = ({ seats, you, nearest = 0 }) =>
  PLACES[seats.length].map((place, steps) => ({
    place,
    seat: ((you ?? nearest) + steps) % seats.length,
  }));

/** @param {View} scene @param {number} seat */
function pointOf(scene, seat) {
  const place = seatsInPlace(scene).find((one) => one.seat === seat)?.place ?? "";
  const is = (/** @type {string} */ word) => Number(place.includes(word));
  return { x: is("right") - is("left"), y: 2 * is("bottom") + is("low") - is("top") };
}

/** A step of length 1 from one seat towards another. @param {View} scene @param {number} from @param {number | "pile"} to */
export function bearing(scene, from, to) {
  const [here, there] = [pointOf(scene, from), to === "pile" ? PILE : pointOf(scene, to)];
  const [x, y] = [there.x - here.x, there.y - here.y];
  const length = Math.hypot(x, y) || 1;
  return { x: x / length, y: y / length };
}

/** The least that a finger can be sure to hit. */
export const SMALLEST_TARGET_PX = 44;

// These shares of a card's width match .hand in hand.css.
const HEIGHT = 1.4;
const ROW_STEP = 1;
const GAP_PX = 4;
/** How much shows of a card that lies under another of its set. */
const PEEK = { alike: 0.36, different: 1 };
const USUAL = { smallestPx: SMALLEST_TARGET_PX, largestPx: 170, fewestAcross: 3.6 };
const BIG = { smallestPx: 58, largestPx: 190, fewestAcross: 2.6 };

/** A second row has to make the cards this much larger to be worth it. */
const ROW_WORTH = 1.3;

/** How many rows groups wrap into. @param {number[]} spans Their widths, in cards. @param {number} card @param {number} width */
export function rowsFor(spans, card, width) {
  let rows = 1;
  let used = -GAP_PX;
  for (const span of spans) {
    const group = card * span;
    used += GAP_PX + group;
    if (used > width) [rows, used] = [rows + 1, group];
  }
  return rows;
}

/**
 * The card width that suits the box, and the narrowest rows that need no more of them.
 * @param {number[]} sizes
 * @param {{width: number, height: number}} box
 * @param {boolean} isBig
 * @param {boolean} [differ] Each card of a set has to be seen.
 */
export function layOut(sizes, { width, height }, isBig, differ) {
  const peek = differ ? PEEK.different : PEEK.alike;
  const spans = sizes.map((size) => 1 + (size - 1) * peek);
  const { smallestPx, largestPx, fewestAcross } = isBig ? BIG : USUAL;
  let best = { card: smallestPx, worth: 0 };
  for (let card = smallestPx; card <= Math.min(largestPx, width / fewestAcross); card += 2) {
    const rows = rowsFor(spans, card, width);
    const worth = card / ROW_WORTH ** rows;
    const fits = card * (HEIGHT + (rows - 1) * ROW_STEP) <= height;
    if (fits && worth > best.worth) best = { card, worth };
  }
  const rows = rowsFor(spans, best.card, width);
  let row = width;
  while (rows > 1 && row > 0 && rowsFor(spans, best.card, row - 8) === rows) row -= 8;
  return { card: best.card, row, peek };
}
