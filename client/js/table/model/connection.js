// What a session knows, and how each message from the server changes it.

import { isMove } from "./log.js";

/** @import { Ask, ClientMessage, Options, State, View } from "../../shell/lib/protocol.js" */

/**
 * @typedef {object} Connection
 * @property {View | undefined} view
 * @property {boolean} isOnline
 * @property {string} obstacle Once known, the code of what keeps the session offline.
 * @property {Ask | undefined} asking Sent, and not yet seen in a view.
 * @property {ClientMessage[]} unanswered The other commands that the server has yet to deal with.
 */

/** @type {Connection} */
export const UNCONNECTED = {
  view: undefined,
  isOnline: false,
  obstacle: "",
  asking: undefined,
  unanswered: [],
};

/**
 * "resend" is safe, since the server plays a move number only once.
 * @param {Ask} ask
 * @param {State} state
 * @returns {"waiting" | "resend" | "played" | "lost"}
 */
export function askOutcome(ask, { view, events, snapshot }) {
  const begun = view.move + (view.waiting ? 1 : 0);
  if (begun === ask.move) return snapshot ? "resend" : "waiting";
  const played = events.filter(isMove).at(ask.move - begun);
  if (played?.type === "slip") return played.partner === ask.partner ? "played" : "lost";
  const isSame = played?.rank === ask.rank && played.target === ask.target;
  return isSame && (!ask.suit || played.suits?.includes(ask.suit)) ? "played" : "lost";
}

/** The server sends a pack's words only when they may have changed. @param {Options} options @param {Options} before @returns {Options} */
export function withWords(options, before) {
  const { pack } = options;
  const words = pack.words ?? (pack.art === "words" ? before.pack.words : undefined);
  return { ...options, pack: { ...pack, ...(words && { words }) } };
}

/** The server does not repeat a pack or its words, so they are carried over. @param {State} state @param {View} [before] @returns {State} */
export function withPack(state, before) {
  const { view, events, snapshot } = state;
  if (snapshot || !before) return state;
  const pack = events.some(({ type }) => type === "deal") ? view.pack : before.pack;
  const options = withWords(view.options, before.options);
  return { ...state, view: { ...view, pack, options } };
}

/** @param {Connection} connection @param {ClientMessage} command */
export const isRepeat = ({ unanswered }, command) =>
  JSON.stringify(unanswered.at(-1)) === JSON.stringify(command);

/** @param {ClientMessage | undefined} command */
export const isStep = (command) => command?.type === "answer" || command?.type === "draw";

/** A refusal is no news if the table already shows what was wanted. @param {Connection} connection @param {string} code */
export function isWorthTelling({ view, unanswered: [command] }, code) {
  const wantedDeal = command?.type === "start" || command?.type === "rematch";
  // The table's own timer may have taken the step first.
  const wasLate = code === "not_your_turn" && isStep(command);
  return code !== "stale_move" && !wasLate && !(wantedDeal && view?.phase === "playing");
}

/** The rules as they will be if all goes well, so that one change builds on another. @param {Connection} connection */
export function expectedRules({ view, unanswered }) {
  const sent = unanswered.flatMap((one) => (one.type === "configure" && one.rules) || []);
  return sent.at(-1) ?? view?.options.rules ?? {};
}
