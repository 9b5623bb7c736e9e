// Tells an event to the ear: a screen reader, a tune and the device's voice.

import { t } from "../../shell/lib/i18n.js";
import { isForLittleOnes } from "../../shell/lib/options.js";
import { announce } from "../../shell/ui/messages.js";
import { narrate } from "../model/sentences.js";
import { playTune } from "./sound.js";
import { speak } from "./speech.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { Told } from "../model/log.js" */

const SPOKEN = ["ask", "go_fish", "turn", "result"];
/** Their turn is told by what points at the cards. */
const SPOKEN_TO_LITTLE_ONES = ["ask", "go_fish", "book", "result"];

/** @param {View} scene @param {Told} event */
export function tell(scene, event) {
  if (event.type === "turn" && event.seat !== scene.you) return;
  const text = narrate(scene, event);
  announce(text);
  playTune(event.type === "draw" && event.lucky ? "lucky" : event.type);
  const spoken = isForLittleOnes(scene.options) ? SPOKEN_TO_LITTLE_ONES : SPOKEN;
  const isOwnCatch = event.type === "draw" && event.card && event.place !== undefined;
  if (spoken.includes(event.type) || isOwnCatch)
    speak(event.type === "go_fish" ? t("bubble.go_fish") : text, event.type === "ask");
}
