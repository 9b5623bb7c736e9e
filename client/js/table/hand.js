// The person's own cards: one button for each rank, sized so that all of them fit.

import { button, focusOn, h, redraw, set } from "../dom.js";
import { t } from "../i18n.js";
import { byRank, cardFace } from "./cards.js";
import { countOf } from "./words.js";

// These shares of a card's width match .hand in cards.css.
const HEIGHT = 1.4;
const PEEK = 0.36;
const ROW_STEP = 1;
const GAP_PX = 4;
const USUAL = { smallestPx: 44, largestPx: 124, fewestAcross: 3.6 };
const BIG = { smallestPx: 58, largestPx: 170, fewestAcross: 2.6 };

/** A second row has to make the cards this much larger to be worth it. */
const ROW_WORTH = 1.3;

/** How many rows groups of these sizes wrap into. @param {number[]} sizes @param {number} card @param {number} width */
function rowsFor(sizes, card, width) {
  let rows = 1;
  let used = -GAP_PX;
  for (const size of sizes) {
    const group = card * (1 + (size - 1) * PEEK);
    used += GAP_PX + group;
    if (used > width) [rows, used] = [rows + 1, group];
  }
  return rows;
}

/**
 * The card width that suits the box, and the narrowest rows that need no more of them.
 * @param {number[]} sizes
 * @param {number} width
 * @param {number} height
 * @param {typeof USUAL} limits
 */
function layOut(sizes, width, height, { smallestPx, largestPx, fewestAcross }) {
  let best = { card: smallestPx, worth: 0 };
  for (let card = smallestPx; card <= Math.min(largestPx, width / fewestAcross); card += 2) {
    const rows = rowsFor(sizes, card, width);
    const worth = card / ROW_WORTH ** rows;
    const fits = card * (HEIGHT + (rows - 1) * ROW_STEP) <= height;
    if (fits && worth > best.worth) best = { card, worth };
  }
  const rows = rowsFor(sizes, best.card, width);
  let row = width;
  while (rows > 1 && row > 0 && rowsFor(sizes, best.card, row - 8) === rows) row -= 8;
  return { card: best.card, row };
}

export class Hand {
  #cards = h("div", { class: "hand", role: "group", dir: "ltr" });
  // Its height is the style sheet's budget for the hand, which the hand itself may exceed.
  #gauge = h("div", { class: "gauge" });
  element = h("div", { class: "holder" }, this.#gauge, this.#cards);
  /** @type {Map<string, HTMLElement>} */
  groups = new Map();
  /** @type {number[]} */
  #sizes = [];
  #onPick;

  /** @param {(rank: string, event: MouseEvent) => void} [onPick] */
  constructor(onPick) {
    this.#onPick = onPick;
    new ResizeObserver(() => this.#fit()).observe(this.#gauge);
    this.#cards.addEventListener("keydown", (event) => this.#moveFocus(event.key));
  }

  /** Buttons are kept from one drawing to the next, so the focus stays put. @param {string[]} hand */
  draw(hand) {
    const held = byRank(hand);
    const hadFocus = this.#cards.contains(document.activeElement);
    for (const [rank, group] of this.groups) {
      if (held.has(rank)) continue;
      group.remove();
      this.groups.delete(rank);
    }
    for (const [index, [rank, cards]] of [...held].entries()) {
      const group = this.groups.get(rank) ?? this.#addGroup(rank, index);
      const label = countOf(rank, cards.length);
      redraw(group, [cards, label], () => [
        ...cards.map(cardFace),
        h("span", { class: "unseen" }, label),
      ]);
    }
    set(this.#cards, { "aria-label": t("hand") });
    this.#sizes = [...held.values()].map((cards) => cards.length);
    this.#fit();
    if (hadFocus && !this.#cards.contains(document.activeElement)) this.focus();
  }

  focus() {
    focusOn(this.#cards.querySelector("button") ?? this.#cards);
  }

  /** @param {string} rank @param {number} index */
  #addGroup(rank, index) {
    const onPick = this.#onPick;
    const attributes = { class: "group", "data-rank": rank };
    const group = onPick
      ? button(attributes, (event) => onPick(rank, event))
      : h("div", attributes);
    this.groups.set(rank, group);
    return this.#cards.insertBefore(group, this.#cards.children[index] ?? null);
  }

  #fit() {
    const { card, row } = layOut(
      this.#sizes,
      this.#gauge.clientWidth - 2,
      this.#gauge.clientHeight,
      this.element.closest("[data-big]") ? BIG : USUAL,
    );
    this.#cards.style.setProperty("--card", `${card}px`);
    this.#cards.style.maxWidth = `${row + 1}px`;
  }

  /** @param {string} key */
  #moveFocus(key) {
    const focused = document.activeElement;
    if (key === "ArrowRight") focusOn(focused?.nextElementSibling ?? this.#cards.children[0]);
    if (key === "ArrowLeft")
      focusOn(focused?.previousElementSibling ?? this.#cards.lastElementChild ?? this.#cards);
  }
}
