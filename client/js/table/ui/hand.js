// The person's own cards: one button for each rank, sized so that all of them fit.

import { cardsOf } from "../../cards/looks.js";
import { cardsText } from "../../cards/names.js";
import { packOf } from "../../cards/pack.js";
import { byRank } from "../../shell/lib/cards.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { button } from "../../shell/ui/buttons.js";
import { focusOn } from "../../shell/ui/focus.js";
import { layOut } from "../model/layout.js";
import { table, tableState } from "../model/table.js";
import { dragFrom } from "./drag.js";

/** @import { TableState } from "../model/table.js" */
/** @import { Controls } from "./game.js" */

/** @param {"handBox" | "pondBox"} name */
export const measureInto = (name) => (/** @type {HTMLElement} */ gauge) => {
  const note = () =>
    table.set({ [name]: { width: gauge.clientWidth - 2, height: gauge.clientHeight } });
  const observer = new ResizeObserver(note);
  observer.observe(gauge);
  note();
  return () => observer.disconnect();
};

/** @param {KeyboardEvent & {target: Element, currentTarget: Element}} event */
function moveAlong({ key, target, currentTarget: hand }) {
  if (key === "ArrowRight") focusOn(target.nextElementSibling ?? hand.firstElementChild);
  if (key === "ArrowLeft") focusOn(target.previousElementSibling ?? hand.lastElementChild);
}

/** @param {TableState} state @param {Controls} controls @param {boolean} isBig */
export function renderHand(state, controls, isBig) {
  const held = [...byRank(state.scene.hand)];
  const sizes = held.map(([, cards]) => cards.length);
  const pack = packOf(state.scene);
  const { card, row, peek } = layOut(sizes, state.handBox, isBig, pack.kind.namesCard);
  const groups = held.map(([rank, cards]) =>
    button(
      {
        key: rank,
        class: "group",
        "data-rank": rank,
        "data-rest": true,
        "data-play": true,
        ...controls.rankMarks(state, rank),
        onpointerdown: (/** @type {any} */ press) =>
          dragFrom(press, (point, isDropped) =>
            controls.drag(tableState(), rank, point, isDropped),
          ),
      },
      (event) => controls.pickRank(state, rank, event),
      cardsOf(pack, cards),
      h("span", { class: "unseen" }, cardsText(pack, cards)),
    ),
  );
  const isDealing = state.log.length <= 1;
  const none = h(
    "p",
    { class: "no-cards", "data-rest": true },
    t(isDealing ? "hand" : "hand.empty"),
  );
  const attributes = {
    class: "hand",
    role: "group",
    dir: "ltr",
    "aria-label": t("hand"),
    style: { "--card": `${card}px`, "--row": `${row + 1}px`, "--peek": peek },
    onkeydown: moveAlong,
  };
  return h(
    "div",
    { class: "holder" },
    // Its height is the style sheet's budget for the hand.
    h("div", { class: "gauge", mount: measureInto("handBox") }),
    h("div", attributes, groups.length ? groups : none),
  );
}
