// The pile, afloat in the middle of the pond.

import { t } from "../../shell/lib/i18n.js";
import { h, withAttributes } from "../../shell/lib/nodes.js";
import { cardBack } from "../../shell/ui/cards.js";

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
