// What a player's speech bubble says.

import { chipOf } from "../../cards/looks.js";
import { isPictured, packOf } from "../../cards/pack.js";
import { direction, t } from "../../shell/lib/i18n.js";
import { h } from "../../shell/lib/nodes.js";
import { face, nameTag } from "../../shell/ui/art.js";
import { nameOf, phraseText, quipOf } from "../model/sentences.js";
import { placeBubble } from "./bubble-place.js";

/** @import { Child } from "../../shell/lib/nodes.js" */
/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { Told } from "../model/log.js" */
/** @import { Bubble } from "../model/table.js" */

/** @param {View} scene @param {Told} event @returns {[mood: string, ...children: Child[]]} */
function contentOf(scene, event) {
  const pack = packOf(scene);
  switch (event.type) {
    case "ask": {
      const byFace = isPictured(pack) || event.target === scene.you;
      const { target, rank, suits } = event;
      const whom = byFace ? face(scene.seats[target].face) : nameTag(nameOf(scene, target));
      const by = "by" in event && h("small", {}, t(`by.${event.by}`));
      return ["ask", by, whom, chipOf(pack, rank, suits?.[0]), t("bubble.ask")];
    }
    case "say":
      return ["talk", phraseText(event.phrase)];
    default:
      return ["quip", quipOf(scene, event)];
  }
}

/** @param {View} scene @param {Bubble} bubble */
export function renderBubble(scene, { key, event }) {
  const [mood, ...children] = contentOf(scene, event);
  const attributes = { key, class: "bubble", "data-mood": mood, "aria-hidden": true };
  return h("div", { ...attributes, dir: direction(), mount: placeBubble }, children);
}
