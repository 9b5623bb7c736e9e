// After a miss: every card of the pile floats face down, and the one picked is the one drawn.

import { h } from "../shell/lib/dom.js";
import { direction, t } from "../shell/lib/i18n.js";
import { button } from "../shell/ui/buttons.js";
import { cardBack } from "../shell/ui/cards.js";
import { arrowKeys } from "../shell/ui/focus.js";
import { aimAt } from "../table/effects/flights.js";
import { tableState } from "../table/model/table.js";
import { dragFrom } from "../table/ui/drag.js";
import { measureInto } from "../table/ui/hand.js";
import { gridOf, isTaken } from "./steps.js";

/** @import { TableState } from "../table/model/table.js" */
/** @import { TableMode } from "../table/ui/game.js" */

/** Tab stops once in the pond, on this card. @param {number} count @param {number} across */
function middlePlace(count, across) {
  const row = Math.floor((Math.ceil(count / across) - 1) / 2);
  return row * across + Math.floor((across - 1) / 2);
}

/** @param {TableMode} mode @param {TableState} state @returns {TableMode} */
export function fishing(mode, state) {
  const { pile: count, move } = state.view;
  const { across, card, row } = gridOf(count, state.pondBox);
  const middle = middlePlace(count, across);
  const cards = Array.from({ length: count }, (_, place) => {
    /** @param {Element} card */
    function pick(card) {
      if (!isTaken(tableState()) && mode.session.send({ type: "draw", move, place })) aimAt(card);
    }
    const attributes = {
      key: place,
      class: "catch",
      "data-rest": true,
      "data-play": true,
      onpointerdown(/** @type {any} */ press) {
        const card = press.currentTarget;
        dragFrom(press, (_, isDropped) => isDropped && card.isConnected && pick(card));
      },
      "aria-label": t("hands.card", { place: place + 1, count }),
      tabindex: place === middle ? 0 : -1,
      style: { "--tilt": Math.sin(place * 7 + move), "--drift": Math.cos(place * 5 + move) },
    };
    return button(
      attributes,
      (event) => pick(/** @type {Element} */ (event.currentTarget)),
      cardBack(),
    );
  });
  const grid = {
    class: "shoal",
    role: "group",
    "aria-label": t("hands.fish"),
    style: { "--across": across, "--room": `${card}px`, "--row": `${Math.floor(row)}px` },
    mount: measureInto("pondBox"),
    onkeydown: arrowKeys(across),
  };
  const heading = h("p", { dir: direction() }, h("b", {}, t("hands.fish")));
  return { ...mode, step: h("div", { class: "step fishing" }, heading, h("div", grid, cards)) };
}
