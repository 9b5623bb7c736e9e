// Which tip an event calls for, and when a tip has had its time.

import { ALL_KINDS, keyFor } from "../../cards/kinds.js";
import { packOf } from "../../cards/pack.js";
import { isOwnAsk } from "./log.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { LogEvent } from "./log.js" */
/** @import { Table } from "./table.js" */

/** These stay true whatever happens at the table. */
const LASTING = ["aim", ...ALL_KINDS.map(({ name }) => name)];

/** A kind of book may have a tip of its own, which is then taught afresh. @param {View} scene Just before the event. @param {LogEvent} event */
export function topicOf(scene, event) {
  const { kind } = packOf(scene);
  const topic = usualTopicOf(scene, event);
  const key = topic === "aim" ? keyFor(kind, "coach") : keyFor(kind, `coach.${topic}`);
  return key === "coach" ? topic : key.replace("coach.", "");
}

/** @param {View} scene @param {LogEvent} event @returns {string} */
function usualTopicOf(scene, event) {
  switch (event.type) {
    case "deal":
      return "aim";
    case "turn":
      return event.seat === scene.you && scene.hand.length ? "ask" : "";
    case "ask":
      return event.seat === scene.you ? "" : "listen";
    case "go_fish":
      return scene.pile ? "go_fish" : "dry";
    case "draw":
      return event.lucky ? "lucky" : (event.why ?? (scene.pile === 1 ? "pile" : ""));
    case "give":
    case "book":
    case "out":
      return event.type;
    default:
      return "";
  }
}

/** @param {Pick<Table, "tips" | "comingTip">} table */
export const isTeaching = ({ tips, comingTip }) => tips.length > 0 || comingTip !== "";

/** The reader's own answer or catch, in hands-on play. @param {View} scene @param {LogEvent} event */
const isOwnStep = ({ waiting, you }, event) =>
  waiting?.seat === you &&
  (event.type === "give" || event.type === "go_fish" || event.type === "draw") &&
  event.seat === you;

/** A solo game waits while a tip is read, but not with the reader's own moves. Friends never wait. @param {Table} table @param {View} scene @param {LogEvent} event */
export const mustWait = (table, scene, event) =>
  isTeaching(table) &&
  scene.mode === "solo" &&
  event.type !== "turn" &&
  !isOwnAsk(scene, event) &&
  !isOwnStep(scene, event);

/**
 * The tips as an event begins. One that is dropped unread comes again when its thing next happens.
 * @param {string[]} tips
 * @param {View} scene
 * @param {LogEvent} event
 * @param {string[]} taught
 * @returns {{tips: string[], comingTip: string, read?: string}}
 */
export function tipsAt(tips, scene, event, taught) {
  // Whoever asks has read on, with or without pressing the button.
  if (isOwnAsk(scene, event)) return { tips: [], comingTip: "", read: tips[0] };
  const kept = event.type === "ask" ? tips.filter((topic) => LASTING.includes(topic)) : tips;
  const topic = topicOf(scene, event);
  // Behind another tip it would be stale when read.
  const hasRoom = !kept.length || event.type === "turn";
  const isNew = !taught.includes(topic) && !kept.includes(topic);
  return { tips: kept, comingTip: hasRoom && isNew && scene.you !== null ? topic : "" };
}
