// One player's key moments, misses and giveaways, each a tap away from its place in the replay.

import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { face, nameTag } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { choice } from "../shell/ui/fields.js";
import { moveFocus } from "../shell/ui/focus.js";
import { nameOf } from "../table/model/sentences.js";
import { askOf, gaveAwayText, missedText, momentText } from "./findings.js";
import { cursor } from "./state.js";

/** @import { Moment, View } from "../shell/lib/protocol.js" */
/** @import { ReplayStep } from "./state.js" */

/** @param {number} at */
function reveal(at) {
  cursor.set({ at, isAutoplaying: false });
  moveFocus(".transport input");
  document.querySelector(".stepper")?.scrollIntoView();
}

/** @param {View} view @param {ReplayStep[]} steps @param {Moment[]} moments */
export function keyMoments(view, steps, moments) {
  const items = moments.map((moment) => {
    const { kind, step: number } = moment;
    const where = number
      ? t("replay.position", { number, last: steps.length - 1 })
      : t("replay.first");
    const words = h(
      "span",
      {},
      h("b", {}, t(`moment.${kind}`)),
      h("span", {}, momentText(view, steps[number], moment)),
      h("small", {}, where),
    );
    const attributes = { class: "finding key-moment", "aria-current": number === cursor.now.at };
    const { face: whose } = view.seats[moment.rank ? askOf(steps[number]).seat : moment.seat];
    return h(
      "li",
      {},
      button(attributes, () => reveal(number), face(whose), words),
    );
  });
  return items.length > 0 && [h("h2", {}, t("moments")), h("ol", { class: "list" }, items)];
}

/** @param {View} view @param {ReplayStep[]} steps @param {number} seat */
export function renderReview(view, steps, seat) {
  /** @param {string} topic @param {(step: ReplayStep) => unknown} applies @param {typeof missedText} text */
  function section(topic, applies, text) {
    const items = steps.map((step, number) => {
      if (!applies(step) || askOf(step).seat !== seat) return undefined;
      const label = h("span", {}, h("b", {}, t("review.ask", { number })), " ", text(view, step));
      return h(
        "li",
        {},
        button({ class: "finding" }, () => reveal(number), label),
      );
    });
    return [
      h("h3", {}, t(`review.${topic}`)),
      items.some(Boolean)
        ? h("ul", { class: "list" }, items)
        : h("p", {}, t(`review.${topic}.none`)),
    ];
  }
  /** @param {number} index */
  const label = (index) => nameTag(nameOf(view, index));
  return [
    choice("review.player", [...view.seats.keys()], seat, label, (one) =>
      cursor.set({ seat: one }),
    ),
    h(
      "div",
      { class: "stack" },
      h("small", {}, t("review.about")),
      section("missed", (step) => step.missed, missedText),
      section("gaveAway", (step) => step.gave_away, gaveAwayText),
    ),
  ];
}
