// A player's speech bubble, which opens on whichever side of the seat hides the least.

import { chipOf } from "../../cards/looks.js";
import { isPictured, packOf } from "../../cards/pack.js";
import { h } from "../../shell/lib/dom.js";
import { direction, t } from "../../shell/lib/i18n.js";
import { face, nameTag } from "../../shell/ui/art.js";
import { nameOf, phraseText, quipOf } from "../model/sentences.js";

/** @import { Child } from "../../shell/lib/dom.js" */
/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { LogEvent } from "../model/log.js" */
/** @import { Bubble } from "../model/table.js" */

/** In order of preference. The style sheet places each. */
const SIDES = ["below", "above", "left", "right"];
/** What a bubble should not hide, and how much each pixel of it matters. */
const WORTH = {
  ".score, .books .chip": 40,
  ".count, .pile-count, .known, .hand .lettered": 4,
  ".bubble": 40,
  ".portrait, .caption, .coach, .bar": 2,
  ".label, .story, .hand .card": 1,
};
const OFF_SCREEN_WORTH = 100;
const MARGIN_PX = 4;

/** @param {DOMRect} a @param {DOMRect} b */
const overlap = (a, b) =>
  Math.max(0, Math.min(a.right, b.right) - Math.max(a.left, b.left)) *
  Math.max(0, Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));

/** Above or below a seat at the screen's edge, it slides inward. @param {HTMLElement} bubble @param {string} side */
function put(bubble, side) {
  bubble.style.removeProperty("--slide");
  bubble.dataset.side = side;
  const { left, right } = bubble.getBoundingClientRect();
  const slide = Math.max(0, MARGIN_PX - left) + Math.min(0, innerWidth - MARGIN_PX - right);
  bubble.style.setProperty("--slide", `${slide}px`);
  return bubble.getBoundingClientRect();
}

/** @param {HTMLElement} bubble */
function placeBubble(bubble) {
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const obstacles = Object.entries(WORTH).flatMap(([selector, worth]) =>
    [...document.querySelectorAll(selector)]
      .filter((other) => other !== bubble)
      .map((other) => ({ area: other.getBoundingClientRect(), worth })),
  );
  const costs = SIDES.map((side) => {
    const box = put(bubble, side);
    let cost = OFF_SCREEN_WORTH * (overlap(box, box) - overlap(box, screen));
    for (const { area, worth } of obstacles) cost += worth * overlap(box, area);
    return Math.round(cost);
  });
  put(bubble, SIDES[costs.indexOf(Math.min(...costs))]);
  // This starts an animation, which would have spoilt the measuring.
  bubble.dataset.placed = "";
}

/** @param {View} scene @param {LogEvent} event @returns {[mood: string, ...children: Child[]]} */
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
