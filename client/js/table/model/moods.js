// What each face is doing. It reads no card, so a face cannot give a hand away.

import { lastAsk } from "./log.js";

/** @import { TableState } from "./table.js" */

/**
 * @typedef {"calm" | "ask" | "think" | "cheer" | "groan"} Mood
 * @typedef {{mood: Mood, at: number | "pile"}} Expression `at` is what it looks at.
 */

/** @param {TableState} state @param {number} seat @returns {Expression} */
export function expressionOf({ scene, log, isAnimating }, seat) {
  const { waiting, turn } = scene;
  const event = isAnimating || waiting ? log.at(-1) : undefined;
  const { seat: asker = seat, target: asked = seat } = lastAsk(log) ?? {};
  /** @param {Mood} askers @param {Mood} askeds @returns {Expression} */
  const between = (askers, askeds) =>
    seat === asker
      ? { mood: askers, at: asked }
      : { mood: seat === asked ? askeds : "calm", at: seat === asked ? asker : asked };
  /** @param {number} one @param {Mood} mood @returns {Expression} */
  const only = (one, mood) => (seat === one ? { mood, at: seat } : { mood: "calm", at: one });
  if (!isAnimating && waiting?.for === "draw")
    return { mood: seat === asker ? "think" : "calm", at: "pile" };
  switch (event?.type) {
    case "ask":
      return between("ask", "think");
    case "give":
      return between("cheer", "groan");
    case "go_fish":
      return between("groan", "cheer");
    case "draw":
      return event.lucky ? only(event.seat, "cheer") : { mood: "calm", at: "pile" };
    case "book":
      return only(event.seat, "cheer");
    case "out":
      return only(event.seat, "groan");
    case "result":
      return { mood: event.winners.includes(seat) ? "cheer" : "calm", at: seat };
    default:
      return turn === null ? { mood: "calm", at: "pile" } : only(turn, "think");
  }
}
