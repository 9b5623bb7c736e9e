// Puts events and views into sentences.

import { keyFor, suitAskedFor, suitShownBy } from "../../cards/kinds.js";
import { cardWords, wordsFor } from "../../cards/names.js";
import { packOf } from "../../cards/pack.js";
import { hasMessage, isolate, language, listOf, t } from "../../shell/lib/i18n.js";
import { asAtAsk } from "./scene.js";

/** @import { Suit } from "../../cards/kinds.js" */
/** @import { Advice, Phrase, SeatView, Slipped, View } from "../../shell/lib/protocol.js" */
/** @import { LogEvent } from "./log.js" */

/** @type {Record<Phrase, string>} */
const EMOJI = {
  hello: "👋",
  nice: "👍",
  oops: "🙈",
  lucky: "🍀",
  your_turn: "⏰",
  good_game: "🤝",
  laugh: "😂",
  wow: "😮",
  think: "🤔",
  heart: "❤️",
};

/** A seat's name on its own. @param {View} view @param {number} seat */
export function nameOf(view, seat) {
  const { name } = view.seats[seat];
  // The server calls a nameless solo player "You", which suits only that player, in English.
  if (view.mode !== "solo" || name !== "You") return name;
  return t(seat === view.you ? "you" : "player");
}

/** A seat's name for a sentence. @param {View} view @param {number} seat */
export const nameIn = (view, seat) => isolate(nameOf(view, seat));

/**
 * A message has a form for each part that the reader can play: `.you` act, or it is `.toYou`.
 * @param {View} view
 * @param {string} key
 * @param {{seat: number, target?: number}} event
 * @param {Record<string, string | number>} [values]
 */
export function sentence(view, key, { seat, target }, values = {}) {
  const form = seat === view.you ? ".you" : target === view.you ? ".toYou" : "";
  const other = target === undefined ? "" : nameIn(view, target);
  return t(key + form, { name: nameIn(view, seat), other, ...values });
}

/** The card that was held, and its true partner. @param {View} view @param {Slipped} slip */
export function pairWords(view, { rank, suits: [suit] }) {
  const pack = { ...packOf(view), tested: [] };
  const held = wordsFor(pack, rank, suitShownBy(pack.kind, suit)).wanted;
  return { held, wanted: wordsFor(pack, rank, suit).wanted };
}

/** @param {View} view @param {LogEvent} event */
export function narrate(view, event) {
  const pack = packOf(view);
  switch (event.type) {
    case "deal":
      return t("event.deal");
    case "ask": {
      const words = wordsFor(pack, event.rank, event.suits?.[0]);
      if (!("by" in event)) return sentence(view, "event.ask", event, words);
      return `${t(`by.${event.by}`)} ${sentence(view, "event.askFor", event, words)}`;
    }
    case "slip":
      return sentence(view, "event.slip", event, pairWords(view, event));
    case "book": {
      const tested = pack.tested.filter((card) => !event.cards.includes(card));
      return sentence(view, "event.book", event, wordsFor({ ...pack, tested }, event.rank));
    }
    case "give": {
      const words = cardWords(pack, event.cards[0]);
      return sentence(view, "event.give", event, { ...words, count: event.cards.length });
    }
    case "draw": {
      const words = event.card ? cardWords(pack, event.card) : {};
      // Only a replay shows another player's card.
      const key = event.lucky ? "lucky" : event.card && event.seat !== view.you ? "shown" : "draw";
      const reason = event.why ? `${sentence(view, `why.${event.why}`, event)} ` : "";
      return reason + sentence(view, `event.${key}`, event, words);
    }
    case "turn":
    case "go_fish":
    case "out":
      return sentence(view, `event.${event.type}`, event);
    case "result":
      return verdict(view, event.winners);
    default:
      return "";
  }
}

/** What a voice says of an event. A label that means nothing to a child is left out. @param {View} view @param {LogEvent} event */
export function spokenText(view, event) {
  if (event.type === "go_fish") return t("bubble.go_fish");
  const text = narrate(view, event);
  return "by" in event && event.by === "cover" ? text.slice(t("by.cover").length + 1) : text;
}

/** The sentences of one entry in the log. @param {View} view @param {LogEvent[][]} entries @param {number} number */
export function narrateEntry(view, entries, number) {
  const then = asAtAsk(view, number);
  return (entries[number] ?? []).map((event) => narrate(then, event));
}

/** @param {View} view @param {number[]} winners */
export function verdict(view, winners) {
  if (winners.length === 1) return sentence(view, "result.win", { seat: winners[0] });
  return t("result.tie", { names: listOf(winners.map((seat) => nameIn(view, seat))) });
}

/** "2 books: kings and fours". @param {View} view @param {string[]} books */
export function booksText(view, books) {
  const count = t("count.books", { count: books.length });
  return books.length
    ? `${count}: ${listOf(books.map((rank) => wordsFor(packOf(view), rank).ranks))}`
    : count;
}

/** The blanks for an ask that this hand might make. Under Recall they name only what it holds. @param {View} view @param {{rank: string, suit?: Suit}} ask @param {string[]} [hand] */
export function askWords(view, ask, hand = view.hand) {
  const pack = packOf(view);
  if (!pack.tested.length) return wordsFor(pack, ask.rank, suitAskedFor(pack.kind, hand, ask));
  const held = wordsFor(pack, ask.rank);
  return { ...held, wanted: t("wanted.partner", held) };
}

/** One ask and its reason, which is all that a beginner can use. @param {View} view @param {Advice} hint */
export function hintText(view, hint) {
  const { target, reason, chance } = hint;
  const percent = new Intl.NumberFormat(language.now.tag, { style: "percent" });
  const values = {
    ...askWords(view, hint),
    name: nameIn(view, target),
    chance: percent.format(chance),
  };
  const why = reason === "likeliest" && chance === 1 ? "counted" : reason;
  const because = t(keyFor(packOf(view).kind, `hint.${why}`), values);
  return `${t("hint.ask", values)} ${because}`;
}

/** A word for a seat's condition, if it has one. @param {SeatView} seat */
export function conditionOf(seat) {
  const condition = /** @type {const} */ (["out", "covered", "away"]).find((flag) => seat[flag]);
  return condition ? t(`seat.${condition}`) : "";
}

/** @param {Phrase} phrase */
export const phraseText = (phrase) => `${EMOJI[phrase]} ${t(`say.${phrase}`)}`;

/** What a computer with a character says of its own book, or of losing several cards. @param {View} view @param {LogEvent} event */
export function quipOf(view, event) {
  const isWorthIt = event.type === "book" || (event.type === "give" && event.cards.length > 1);
  const key = isWorthIt ? `quip.${view.seats[event.seat].face}.${event.type}` : "";
  return hasMessage(key) ? t(key) : "";
}
