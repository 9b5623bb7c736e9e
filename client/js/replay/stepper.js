// Steps through a finished game with every hand face up.

import { cardOf } from "../cards/looks.js";
import { cardsText } from "../cards/names.js";
import { packOf } from "../cards/pack.js";
import { h, withAttributes } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { face, icon, nameTag } from "../shell/ui/art.js";
import { tool } from "../shell/ui/buttons.js";
import { nameOf, sentence } from "../table/model/sentences.js";
import { renderBooks } from "../table/ui/seat.js";
import {
  askOf,
  expertText,
  gaveAwayText,
  knowledgeLines,
  missedText,
  stepText,
  waitedText,
} from "./findings.js";
import { cursor } from "./state.js";

/** @import { View } from "../shell/lib/protocol.js" */
/** @import { ReplayStep } from "./state.js" */

/** @param {View} view @param {ReplayStep} step @param {number} seat */
function handRow(view, step, seat) {
  const moved = step.events.flatMap((event) =>
    event.type === "give" ? event.cards : event.type === "draw" ? [event.card] : [],
  );
  const cards = step.hands[seat].map((card) =>
    withAttributes(cardOf(packOf(view), card), { "data-moved": moved.includes(card) }),
  );
  const label = cardsText(packOf(view), step.hands[seat]);
  return h(
    "li",
    { "data-turn": step.knew && askOf(step).seat === seat },
    h(
      "div",
      { class: "who" },
      face(view.seats[seat].face),
      nameTag(nameOf(view, seat)),
      renderBooks(view, step.books[seat]),
    ),
    h("div", { class: "open-hand", dir: "ltr", role: "img", "aria-label": label }, cards),
  );
}

/** @param {View} view @param {ReplayStep} step */
const insight = (view, step) => [
  h("h2", {}, sentence(view, "review.knew", { seat: askOf(step).seat })),
  h(
    "ul",
    {},
    knowledgeLines(view, step).map((line) => h("li", {}, line)),
  ),
  step.missed && h("p", { class: "notice" }, missedText(view, step)),
  step.waited && h("p", {}, waitedText(view, step)),
  step.revealed && h("p", {}, gaveAwayText(view, step)),
  // A slip asks nobody, so there is no ask to judge.
  step.events[0].type === "ask" &&
    h("p", { class: "expert" }, icon("hint"), expertText(view, step)),
];

/** @param {number} at @param {number} last @param {string} position */
function transport(at, last, position) {
  /** @param {number} to */
  const go = (to) => cursor.set({ at: Math.max(0, Math.min(last, to)), isAutoplaying: false });
  /** @param {string} name @param {number} to */
  const skip = (name, to) =>
    tool(name, t(`replay.${name}`), () => go(to), {
      "aria-disabled": to === at || to < 0 || to > last,
      "data-repeatable": true,
    });
  /** @param {KeyboardEvent} event */
  function onkeydown({ key, target }) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (by && target instanceof HTMLButtonElement) go(at + by);
  }
  const slider = h("input", {
    type: "range",
    min: 0,
    max: last,
    value: String(at),
    "aria-label": t("replay"),
    "aria-valuetext": position,
    oninput: ({ target }) => go(target.valueAsNumber),
  });
  const { isAutoplaying } = cursor.now;
  const roll = () => cursor.set({ isAutoplaying: !isAutoplaying, at: at === last ? 0 : at });
  const [picture, label] = isAutoplaying ? ["pause", t("pause")] : ["play", t("replay.play")];
  return h("div", { class: "transport", dir: "ltr", onkeydown }, [
    slider,
    skip("first", 0),
    skip("back", at - 1),
    tool(picture, label, roll, { key: "roll", class: "tool roll" }),
    skip("forward", at + 1),
    skip("last", last),
  ]);
}

/** @param {View} view @param {ReplayStep[]} steps @param {number} at */
export function stepper(view, steps, at) {
  const [step, last] = [steps[at], steps.length - 1];
  const position = at ? t("replay.position", { number: at, last }) : t("replay.first");
  return h(
    "div",
    { class: "panel stepper" },
    transport(at, last, position),
    h(
      "div",
      // Autoplay would talk faster than a screen reader can.
      { class: "told", role: "status", "aria-live": cursor.now.isAutoplaying ? "off" : "polite" },
      h("b", {}, `${position} · ${t("pile", { count: step.pile })}`),
      h("p", {}, stepText(view, step)),
    ),
    h(
      "ul",
      { class: "list open-hands", "data-look": packOf(view).look },
      view.seats.map((_, seat) => handRow(view, step, seat)),
    ),
    h("div", { class: "insight" }, step.knew && !cursor.now.isAutoplaying && insight(view, step)),
  );
}
