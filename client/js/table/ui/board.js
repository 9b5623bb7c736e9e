// The pond, the seats round it, the pile, and the hand on its jetty.

import { h } from "../../shell/lib/dom.js";
import { direction, t } from "../../shell/lib/i18n.js";
import { icon } from "../../shell/ui/art.js";
import { button } from "../../shell/ui/buttons.js";
import { isShowingHow } from "../effects/hurry.js";
import { nextPick } from "../model/choice.js";
import { maySkip } from "../model/hurry.js";
import { seatsInPlace } from "../model/layout.js";
import { mayAsk, table } from "../model/table.js";
import { renderHand } from "./hand.js";
import { renderMoment, renderPile, SCENERY } from "./pond.js";
import { renderSeat } from "./seat.js";
import { renderStory } from "./status.js";

/** @import { Seen } from "../model/table.js" */
/** @import { Venue } from "./game.js" */

const MANY_SEATS = 5;
const SEATS_IN_A_CROWD = 7;
const JETTY = h("div", { class: "jetty" });

const skipButton = () =>
  button({ key: "skip" }, () => table.set({ isSkipping: true }), icon("last"), t("hurry.skip"));

/** @param {Seen} seen @param {Venue} venue @param {boolean} isBig */
export function board(seen, venue, isBig) {
  const { seats, you } = seen.scene;
  const [nearest, ...opponents] = seatsInPlace(seen.scene).map(({ seat, place }) =>
    renderSeat(seen, seat, place, venue.controls),
  );
  const pond = h(
    "div",
    { class: "pond" },
    SCENERY,
    h("div", { class: "opponents" }, opponents),
    renderPile(seen.scene.pile),
    // Where cards stop to be seen.
    h("div", { class: "spotlight" }, renderMoment(seen)),
    isShowingHow() && h("p", { class: "nudge", dir: direction() }, icon("pace"), t("hurry.how")),
    renderStory(seen, venue),
    h("div", { class: "near-side" }, nearest),
    venue.step,
  );
  const attributes = {
    class: "board",
    "data-seats": seats.length,
    "data-many-seats": seats.length >= MANY_SEATS,
    "data-crowd": seats.length >= SEATS_IN_A_CROWD,
    "data-stepping": Boolean(venue.step),
    "data-watching": you === null,
    "data-picking": mayAsk(seen) && nextPick(seen.scene, seen.choice),
    /** @param {KeyboardEvent} event */
    onkeydown(event) {
      if (event.key === "Escape") table.set({ choice: {} });
    },
  };
  if (you === null) {
    const note = h("p", { class: "watching", "data-rest": true }, venue.watching?.(seen));
    return h("div", attributes, JETTY, pond, note);
  }
  const actions = h(
    "div",
    { class: "actions" },
    maySkip(seen) ? skipButton() : venue.controls.actions(seen),
  );
  // In the order of an ask, which is the order that Tab follows: rank, opponent, Ask.
  return h("div", attributes, JETTY, renderHand(seen, venue.controls, isBig), pond, actions);
}

/** What lies under a result. */
export const emptyBoard = () => h("div", { class: "cleared" }, SCENERY);
