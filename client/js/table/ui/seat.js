// One player's place at the table.

import { suitShownBy } from "../../cards/kinds.js";
import { chipOf } from "../../cards/looks.js";
import { wordsFor } from "../../cards/names.js";
import { packOf } from "../../cards/pack.js";
import { prefs } from "../../shell/device/prefs.js";
import { h } from "../../shell/lib/dom.js";
import { direction, isolate, listOf, t } from "../../shell/lib/i18n.js";
import { isSized } from "../../shell/ui/appearance.js";
import { icon, nameTag, picture } from "../../shell/ui/art.js";
import { button } from "../../shell/ui/buttons.js";
import { cardBacks } from "../../shell/ui/cards.js";
import { extras } from "../effects/extras.js";
import { filledIn, targetsIn } from "../model/choice.js";
import { lastAsk, shownBy } from "../model/log.js";
import { booksText, conditionOf, nameOf } from "../model/sentences.js";
import { shortName } from "../model/short-name.js";
import { mayAsk } from "../model/table.js";
import { renderBubble } from "./bubble.js";
import { faceAt } from "./live-face.js";

/** @import { Child } from "../../shell/lib/dom.js" */
/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { TableState } from "../model/table.js" */
/** @import { Controls } from "./game.js" */

const MOST_BACKS_SHOWN = 7;
const MANY_BOOKS = 6;
/** A letter of a name, with its share of the space between seats. */
const LETTER_PX = 10;

/** @param {View} view @param {string[]} books @param {Child} [score] @param {string[]} [shown] */
export const renderBooks = (view, books, score, shown = books) =>
  h(
    "div",
    {
      class: "books",
      role: "img",
      dir: direction(),
      "aria-label": booksText(view, books),
      "data-many": books.length >= MANY_BOOKS,
    },
    score,
    shown.map((rank) => chipOf(packOf(view), rank)),
  );

/** At a seat, words have room only for the latest. @param {View} view @param {string[]} books @returns {string[]} */
export const booksOnShow = (view, books) =>
  extras.now.parts["word-table"]?.latestBooks(view, books) ?? books;

/** @param {View} scene @param {number} index */
export const isAhead = ({ seats }, index) =>
  seats.every(({ books }, other) => other === index || books.length < seats[index].books.length);

/** @param {View} scene @param {number} index */
function nameAtSeat(scene, index) {
  const names = scene.seats.map((_, seat) => nameOf(scene, seat));
  // Upright, a row has five seats at most, and even a few get only about a quarter of it each.
  const across = Math.max(4, isSized("sideways") ? names.length : Math.min(names.length, 5));
  return shortName(names[index], names, Math.floor(innerWidth / across / LETTER_PX));
}

/** @param {TableState} state @param {number} index */
function portrait(state, index) {
  const { scene } = state;
  const seat = scene.seats[index];
  const [name, condition] = [nameOf(scene, index), conditionOf(seat)];
  const facts = [
    isolate(name),
    t("count.cards", { count: seat.cards }),
    condition,
    scene.turn === index && t("seat.turn"),
  ];
  return [
    h(
      "span",
      { class: "figure", "aria-hidden": true },
      picture("pond", "pad", "pad"),
      isAhead(scene, index) && picture("pond", "crown", "crown"),
      h("span", { class: "portrait" }, faceAt(state, index)),
      h("span", { class: "backs" }, cardBacks(Math.min(seat.cards, MOST_BACKS_SHOWN))),
      h("span", { class: "count" }, String(seat.cards)),
    ),
    h(
      "span",
      { class: "label", "aria-hidden": true },
      nameTag(nameAtSeat(scene, index)),
      condition && h("span", { class: "condition" }, condition),
    ),
    h("span", { class: "unseen" }, facts.filter(Boolean).join(", ")),
  ];
}

/** @param {TableState} state @param {number} index @param {Controls} controls */
function player(state, index, { pickSeat }) {
  const { scene, choice } = state;
  if (!pickSeat || scene.you === null || scene.you === index)
    return h("div", { class: "player" }, portrait(state, index));
  const attributes = {
    class: "player",
    "aria-pressed":
      index === filledIn(scene, choice).target && (mayAsk(state) || index === choice.target),
    "aria-disabled": !targetsIn(scene).includes(index),
    "data-repeatable": true,
  };
  return button(attributes, (event) => pickSeat(state, index, event), portrait(state, index));
}

/** @param {TableState} state @param {number} index */
function memoryAid({ view, scene, log }, index) {
  const pack = packOf(scene);
  const isWanted = view.options.aids && prefs.now.memoryAid && index !== view.you;
  const held = isWanted ? shownBy(pack.kind, log, index) : [];
  if (!held.length) return undefined;
  // To show what an ask proves would be to translate it.
  const known = pack.hasRecall
    ? held.map(({ rank, suit }) => ({ rank, suit: suitShownBy(pack.kind, suit) }))
    : held;
  const text = t(pack.hasRecall ? "recall.known" : "known", {
    ranks: listOf(known.map(({ rank, suit }) => wordsFor(pack, rank, suit).ranks)),
  });
  const attributes = { class: "known", role: "img", "aria-label": text, title: text };
  return h(
    "div",
    { ...attributes, dir: direction() },
    icon("eye"),
    known.map(({ rank, suit }) => chipOf(pack, rank, suit)),
  );
}

/** A question stays up until it is answered. @param {TableState} state @param {number} index */
function bubblesAt({ scene, bubbles, log }, index) {
  const own = bubbles.filter(({ seat }) => seat === index);
  const isOpen = scene.waiting?.for === "answer" && scene.waiting.seat !== scene.you;
  const event = isOpen && scene.turn === index && !own.length && lastAsk(log);
  return event ? [{ key: -1, seat: index, event }] : own;
}

/** @param {TableState} state @param {number} index @param {string} place @param {Controls} controls */
export function renderSeat(state, index, place, controls) {
  const { scene } = state;
  const { books, out, away } = scene.seats[index];
  const attributes = {
    key: index,
    class: "seat",
    "data-place": place,
    style: { "--place-name": place },
    "data-seat": index,
    "data-turn": scene.turn === index,
    "data-dim": Boolean(out || away),
  };
  return h(
    "div",
    attributes,
    player(state, index, controls),
    memoryAid(state, index),
    renderBooks(
      scene,
      books,
      h("span", { class: "score" }, t("count.books", { count: books.length })),
      booksOnShow(scene, books),
    ),
    bubblesAt(state, index).map((bubble) => renderBubble(scene, bubble)),
  );
}
