// How each event looks and how long it takes: its speech bubbles, big moments and flights.

import { cardOf, cardsOf } from "../../cards/looks.js";
import { handSize, packOf } from "../../cards/pack.js";
import { styleOf } from "../../shell/lib/play-style.js";
import { flush } from "../../shell/lib/state.js";
import { cardBack } from "../../shell/ui/cards.js";
import { isOwnAsk } from "../model/log.js";
import { quipOf } from "../model/sentences.js";
import { table } from "../model/table.js";
import { fly, reelIn } from "./flights.js";

/** @import { Draw, View } from "../../shell/lib/protocol.js" */
/** @import { LogEvent } from "../model/log.js" */

let lastKey = 0;

/** @param {LogEvent} event */
const isTalk = (event) => event.type === "say";

/** A seat has one bubble for talk and one for play, so neither wipes the other. @param {LogEvent & {seat: number}} event @param {number} ms */
export function showBubble(event, ms) {
  const bubble = { key: lastKey++, seat: event.seat, event };
  const others = table.now.bubbles.filter(
    (other) => other.seat !== event.seat || isTalk(other.event) !== isTalk(event),
  );
  table.set({ bubbles: [...others, bubble] });
  setTimeout(() => table.set({ bubbles: table.now.bubbles.filter((one) => one !== bubble) }), ms);
}

/** @param {LogEvent & {seat: number}} event @param {number} ms */
function showMoment(event, ms) {
  const moment = { key: lastKey++, event, ms };
  table.set({ moment });
  setTimeout(() => table.now.moment === moment && table.set({ moment: undefined }), ms);
}

export const clearPlayBubbles = () =>
  table.set({ moment: undefined, bubbles: table.now.bubbles.filter(({ event }) => isTalk(event)) });

/** Shares of a computer's pause. A usual ask adds up to less, leaving it a moment to think. */
const SHARES = {
  deal: 0.55,
  ask: 0.32,
  give: 0.38,
  go_fish: 0.3,
  draw: 0.28,
  book: 0.45,
  out: 0.4,
  result: 0.3,
  turn: 0,
  say: 0,
  knock: 0,
  slip: 0.7,
};
/** The reader knows what they asked. */
const OWN_ASK_SHARE = 0.04;
const HELD_UP_SHARE = 0.45;
/** A question stays up through the events that answer it. */
const QUESTION_SHARE = 0.75;

/** A lucky catch is shown to all, and one picked by hand to its catcher. @param {Draw} draw */
const isHeldUp = ({ lucky, card, place }) => lucky || (card !== null && place !== undefined);

/** @param {View} view @param {LogEvent} event */
export function shareOf(view, event) {
  if (isOwnAsk(view, event) && styleOf(view).allowsHurry) return OWN_ASK_SHARE;
  return event.type === "draw" && isHeldUp(event) ? HELD_UP_SHARE : (SHARES[event.type] ?? 0);
}

/** Start an event's bubbles and flights. @param {View} view @param {LogEvent} event @param {number} pause In ms. */
export function animate(view, event, pause) {
  flush();
  const ms = pause * shareOf(view, event);
  const pack = packOf(view);
  const [pile, spotlight] = [".afloat", ".spotlight"];
  /** @param {number} seat */
  const handOf = (seat) => (seat === view.you ? ".holder" : `[data-seat="${seat}"] .portrait`);
  switch (event.type) {
    case "deal": {
      const cards = handSize(pack, view.seats.length) * view.seats.length;
      for (let dealt = 0; dealt < cards; dealt++) {
        const to = handOf(dealt % view.seats.length);
        fly([cardBack()], { from: pile, to, ms: ms * 0.3, delay: (ms * 0.7 * dealt) / cards });
      }
      break;
    }
    case "ask":
      clearPlayBubbles();
      showBubble(event, pause * QUESTION_SHARE);
      break;
    case "go_fish":
      showMoment(event, ms);
      break;
    case "give": {
      const [from, to] = [handOf(event.seat), handOf(event.target)];
      fly(cardsOf(pack, event.cards), { from, via: spotlight, to, ms });
      break;
    }
    case "draw": {
      const card = event.card ? cardOf(pack, event.card) : cardBack();
      const isPicked = event.seat === view.you && event.place !== undefined;
      reelIn(card, { via: isHeldUp(event) ? spotlight : "", to: handOf(event.seat), ms, isPicked });
      if (event.lucky) showMoment(event, ms);
      break;
    }
    case "book": {
      const [from, to] = [handOf(event.seat), `[data-seat="${event.seat}"] .books`];
      const differ = pack.kind.cutsSets;
      fly(cardsOf(pack, event.cards), { from, via: spotlight, to, ms, differ });
      showMoment(event, ms);
      break;
    }
  }
  if ("seat" in event && quipOf(view, event)) showBubble(event, ms);
}
