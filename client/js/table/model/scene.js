// The table at other moments than the server's view: part of the way through an animation,
// or with the players who sat there earlier.

import { cardCount, handSize, packOf } from "../../cards/pack.js";
import { inOrder } from "../../shell/lib/cards.js";

/** @import { Player, State, View } from "../../shell/lib/protocol.js" */

/** The table before its deal. @param {View} view @returns {View} */
export const beforeDeal = (view) => ({
  ...view,
  phase: "playing",
  result: null,
  turn: null,
  pile: cardCount(packOf(view)),
  hand: [],
  stalemate_in: undefined,
  seats: view.seats.map((seat) => ({ ...seat, cards: 0, books: [], out: false })),
});

/**
 * The scene once an event's cards have left their place, and once they have landed.
 * @param {View} scene
 * @param {State["events"][number]} event
 * @returns {[View, View]}
 */
export function stepsOf(scene, event) {
  switch (event.type) {
    case "deal": {
      const size = handSize(packOf(scene), scene.seats.length);
      const left = { ...scene, pile: cardCount(packOf(scene)) - size * scene.seats.length };
      const seats = scene.seats.map((seat) => ({ ...seat, cards: size }));
      return [left, { ...left, seats, hand: inOrder(event.cards) }];
    }
    case "give": {
      const left = lose(scene, event.seat, event.cards);
      return [left, gain(left, event.target, event.cards)];
    }
    case "draw": {
      const left = { ...scene, pile: scene.pile - 1 };
      return [left, gain(left, event.seat, [event.card ?? ""])];
    }
    case "book": {
      const left = lose(scene, event.seat, event.cards);
      const books = [...left.seats[event.seat].books, event.rank];
      return [left, withSeat(left, event.seat, { books })];
    }
    case "turn":
      return [scene, { ...scene, turn: event.seat }];
    case "out":
      return [scene, withSeat(scene, event.seat, { out: true })];
    default:
      return [scene, scene];
  }
}

/** @param {View} scene @param {number} seat @param {Partial<View["seats"][0]>} changes */
const withSeat = (scene, seat, changes) => ({
  ...scene,
  seats: scene.seats.map((old, index) => (index === seat ? { ...old, ...changes } : old)),
});

/** @param {View} scene @param {number} seat @param {string[]} cards */
const gain = (scene, seat, cards) => ({
  ...withSeat(scene, seat, { cards: scene.seats[seat].cards + cards.length }),
  hand: seat === scene.you ? inOrder([...scene.hand, ...cards]) : scene.hand,
});

/** @param {View} scene @param {number} seat @param {string[]} cards */
const lose = (scene, seat, cards) => ({
  ...withSeat(scene, seat, { cards: scene.seats[seat].cards - cards.length }),
  hand: scene.hand.filter((card) => !cards.includes(card)),
});

/** @param {View} view @param {(Omit<Player, "kind"> | undefined)[]} players By seat. @returns {View} */
function withPlayers(view, players) {
  const seats = view.seats.map((seat, index) => {
    const player = players[index];
    return player && player.id !== seat.id ? { ...seat, ...player, rematch: false } : seat;
  });
  const isReplaced = view.you !== null && seats[view.you] !== view.seats[view.you];
  return { ...view, seats, you: isReplaced ? null : view.you };
}

/** A finished game, with those who finished it. @param {View} view */
export const asPlayed = (view) => withPlayers(view, view.played_by ?? []);

/** @param {View} view @param {number} number The ask's, from 1. The deal is 0. */
export const asAtAsk = (view, number) =>
  withPlayers(
    view,
    view.seats.map(({ former }, seat) =>
      former && number <= former.asks ? former : view.played_by?.[seat],
    ),
  );
