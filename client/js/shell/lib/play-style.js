// How the pages differ at a table for little ones, who cannot read.

/** @import { Options } from "./protocol.js" */

const USUAL = {
  lobbyTitle: "lobby",
  /** A guest joins and waits by pictures, and the table leaves out what only a reader can use. */
  isWordless: false,
  /** A hand points at the next thing to tap, an ask is a card and a face, and the tools lock. */
  isGuided: false,
  hasBigCards: false,
  /** Hints and tips. */
  offersAdvice: true,
  /** A player may hurry the computers, and skips the showing of their own ask. */
  allowsHurry: true,
  /** Tunes and speech follow `littleSound`, and not the device's usual choices. */
  hasOwnSound: false,
  /** The events that are said aloud, if speech is on. */
  spoken: ["ask", "go_fish", "turn", "result"],
};

/** @type {typeof USUAL} */
const FOR_LITTLE_ONES = {
  lobbyTitle: "friends.little",
  isWordless: true,
  isGuided: true,
  hasBigCards: true,
  offersAdvice: false,
  allowsHurry: false,
  hasOwnSound: true,
  // The pointer tells them of their turn.
  spoken: ["ask", "go_fish", "book", "result"],
};

/** @param {{options: Options} | undefined} table A view or an invitation, if there is one. */
export const styleOf = (table) => (table?.options.little_ones ? FOR_LITTLE_ONES : USUAL);
