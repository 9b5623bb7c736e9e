// What is on the water: the pile, and the big moments such as "Go fish!".

import { h, withAttributes } from "../../shell/lib/dom.js";
import { direction, t } from "../../shell/lib/i18n.js";
import { picture } from "../../shell/ui/art.js";
import { cardBack } from "../../shell/ui/cards.js";
import { liveFace } from "./live-face.js";

/** @import { TableState } from "../model/table.js" */

const MOST_AFLOAT = 14;
/** In radians. Turning by this spreads any number of cards evenly, as in a sunflower. */
const GOLDEN_ANGLE = 2.4;

const AFLOAT = Array.from({ length: MOST_AFLOAT }, (_, place) => {
  const [reach, angle] = [Math.sqrt(place / (MOST_AFLOAT - 1)), place * GOLDEN_ANGLE];
  const style = {
    "--x": reach * Math.cos(angle),
    "--y": reach * Math.sin(angle),
    "--tilt": Math.sin(place * 7 + 1),
  };
  return withAttributes(cardBack(), { key: place, style });
});

/** The last few cards can be counted by eye. @param {number} count */
const shownOf = (count) => Math.min(count, 4 + Math.round(count / 4));

/** @param {number} count */
export const renderPile = (count) =>
  h(
    "div",
    { class: "pile", role: "img", "aria-label": t("pile", { count }) },
    h("div", { class: "afloat" }, AFLOAT.slice(0, shownOf(count)).reverse()),
    h("span", { class: "pile-count" }, String(count)),
  );

/** @type {Record<string, string>} */
const CRIES = { go_fish: "bubble.go_fish", draw: "bubble.lucky", book: "bubble.book" };

/** @param {TableState} state */
export function renderMoment({ scene, moment }) {
  if (!moment) return undefined;
  const { key, event, ms } = moment;
  const attributes = {
    key,
    class: "big-moment",
    "data-kind": event.type,
    "aria-hidden": true,
    style: { "--lasts": `${ms}ms` },
  };
  return h(
    "div",
    attributes,
    h("i", { class: "burst" }),
    event.type === "go_fish" && picture("cards", "fish", "leaper"),
    h(
      "p",
      { class: "cry", dir: direction() },
      liveFace(scene.seats[event.seat].face, "cheer"),
      t(CRIES[event.type]),
    ),
  );
}
