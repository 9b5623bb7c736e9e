// The pond, the seats round it, the pile, and the hand on its jetty.

import { h } from "../../shell/lib/dom.js";
import { direction, t } from "../../shell/lib/i18n.js";
import { icon, SCENERY } from "../../shell/ui/art.js";
import { button } from "../../shell/ui/buttons.js";
import { isShowingHow } from "../effects/hurry.js";
import { nextPick } from "../model/choice.js";
import { maySkip } from "../model/hurry.js";
import { seatsInPlace } from "../model/layout.js";
import { mayAsk, table } from "../model/table.js";
import { renderHand } from "./hand.js";
import { renderMoment, renderPile } from "./pond.js";
import { renderSeat } from "./seat.js";
import { renderStatus } from "./status.js";

/** @import { TableState } from "../model/table.js" */
/** @import { TableMode } from "./game.js" */

const MANY_SEATS = 5;
const SEATS_IN_A_CROWD = 7;
const JETTY = h("div", { class: "jetty" });

const skipButton = () =>
  button({ key: "skip" }, () => table.set({ isSkipping: true }), icon("last"), t("hurry.skip"));

/** @param {TableState} state @param {TableMode} mode @param {boolean} isBig */
export function board(state, mode, isBig) {
  const { seats, you } = state.scene;
  const [nearest, ...opponents] = seatsInPlace(state.scene).map(({ seat, place }) =>
    renderSeat(state, seat, place, mode.controls),
  );
  const pond = h(
    "div",
    { class: "pond" },
    SCENERY,
    h("div", { class: "opponents" }, opponents),
    renderPile(state.scene.pile),
    // Where cards stop to be seen.
    h("div", { class: "spotlight" }, renderMoment(state)),
    isShowingHow() && h("p", { class: "nudge", dir: direction() }, icon("pace"), t("hurry.how")),
    renderStatus(state, mode),
    h("div", { class: "near-side" }, nearest),
    mode.step,
    mode.overlay,
  );
  const attributes = {
    class: "board",
    "data-seats": seats.length,
    "data-many-seats": seats.length >= MANY_SEATS,
    "data-crowd": seats.length >= SEATS_IN_A_CROWD,
    "data-stepping": Boolean(mode.step),
    "data-watching": you === null,
    "data-picking": mayAsk(state) && nextPick(state.scene, state.choice),
    /** @param {KeyboardEvent} event */
    onkeydown(event) {
      if (event.key === "Escape") table.set({ choice: {} });
    },
  };
  if (you === null) {
    const note = h("p", { class: "watching", "data-rest": true }, mode.watching?.(state));
    return h("div", attributes, JETTY, pond, note);
  }
  const actions = h(
    "div",
    { class: "actions" },
    maySkip(state) ? skipButton() : mode.controls.actions(state),
  );
  // In the order of an ask, which is the order that Tab follows: rank, opponent, Ask.
  return h("div", attributes, JETTY, renderHand(state, mode.controls, isBig), pond, actions);
}

/** What lies under a result. */
export const emptyBoard = () => h("div", { class: "cleared" }, SCENERY);
