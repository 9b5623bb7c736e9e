// The rules of a shared screen: what it may show, and whose socket each command goes by.

import { hostOf } from "../people/roles.js";

/** @import { ClientMessage, State, View } from "../../shell/lib/protocol.js" */

/** The game so far as one snapshot. @param {State | undefined} earlier @param {State} state @returns {State} */
export function gameSoFar(earlier, state) {
  const events = state.events.filter(({ type }) => type !== "say");
  const goesOn = earlier && !state.snapshot && earlier.view.game === state.view.game;
  return { ...state, snapshot: true, events: goesOn ? [...earlier.events, ...events] : events };
}

/** A player's message as a watcher would have got it. @param {State} state @returns {State} */
export const withoutSecrets = (state) => ({
  ...state,
  view: { ...state.view, you: null, hand: [] },
  events: state.events.map((event) => {
    if (event.type === "deal") return { ...event, cards: [] };
    return event.type === "draw" && !event.lucky ? { ...event, card: null } : event;
  }),
});

/** What any of a device's people may do, the device may. @param {View} view @param {string[]} own @returns {View} */
export const withPowersOf = (view, own) => ({
  ...view,
  hosting: own.includes(hostOf(view)?.id ?? ""),
  paused_by: own.includes(view.paused_by ?? "") ? view.me : view.paused_by,
});

/**
 * The ids of those who send a command.
 * @param {ClientMessage} command
 * @param {View} view As the server sent it to whoever had the device last.
 * @param {string[]} own
 */
export function sendersOf(command, view, own) {
  const seated = view.seats.map(({ id }) => id).filter((id) => own.includes(id));
  const host = hostOf(view)?.id;
  /** @param {(string | undefined)[]} able */
  const firstOf = (...able) => [able.find((id) => id && own.includes(id)) ?? view.me];
  switch (command.type) {
    case "rematch":
    case "hands_on":
      return seated;
    case "answer":
    case "draw":
    case "hint":
    case "say":
      return [view.me];
    case "wait":
      return firstOf(seated[0]);
    case "rename":
      return firstOf(command.id, host);
    case "resume":
      return firstOf(host, view.paused_by);
    case "answer_claim": {
      const claim = view.onlookers?.find(({ id }) => id === command.id);
      return firstOf(claim?.owner, host);
    }
    default:
      return firstOf(host);
  }
}

/** Of the device's people with cards, the one whose turn is now or soonest. @param {View} scene @param {string[]} own */
export function nextOf({ seats, turn }, own) {
  const inTurn = [...seats.slice(turn ?? 0), ...seats.slice(0, turn ?? 0)];
  return inTurn.find(({ id, out }) => own.includes(id) && !out);
}

/** Seats that person nearest, so that the table does not turn again as the cover lifts. @param {View} view @param {string[]} own */
export function facingNext(view, own) {
  const next = nextOf(view, own);
  return next ? { ...view, nearest: view.seats.indexOf(next) } : view;
}
