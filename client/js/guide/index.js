// How to play, for the usual rules or those of the table at hand, on a page or in a sheet.

import { keyFor, sampleBook } from "../cards/kinds.js";
import { cardsOf } from "../cards/looks.js";
import { bookText, cardsText, cardWords } from "../cards/names.js";
import { cardCount, packFrom } from "../cards/pack.js";
import { rankOf } from "../shell/lib/cards.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { LISTED_RULES } from "../shell/lib/options.js";
import { RANKS } from "../shell/lib/protocol.js";
import { icon } from "../shell/ui/art.js";
import { link } from "../shell/ui/buttons.js";
import { page } from "../shell/ui/page.js";
import { show } from "../shell/ui/screen.js";

/** @import { HouseRules, View } from "../shell/lib/protocol.js" */

/** @param {string} topic @param {number} count */
const keysOf = (topic, count) => Array.from({ length: count }, (_, i) => `guide.${topic}.${i + 1}`);

/** The game in play, or else the next one. @param {View} [view] */
const settingOf = (view) => (view?.phase === "playing" ? view.pack : view?.options.pack) ?? {};

/** @param {"h2" | "h3"} heading @param {View} [view] The table at hand. */
export function guideText(heading, view) {
  /** @type {HouseRules} */
  const rules = view?.options.rules ?? {};
  const pack = packFrom(settingOf(view), rules);
  // Under Recall, the example must not be the answer to a card in the hand.
  const tested = pack.hasRecall && view ? view.hand.map(rankOf) : [];
  const free = RANKS.slice(0, pack.sets).filter((rank) => !tested.includes(rank));
  const { held, given } = sampleBook(pack.kind, free.at(-1) ?? RANKS[0]);
  const blanks = {
    book: bookText(pack),
    books: cardCount(pack) / (held.length + given.length),
    held: cardsText(pack, held),
    given: cardsText(pack, given),
    wanted: cardWords(pack, given[0]).wanted,
  };
  /** @param {string} key */
  const say = (key) => t(keyFor(pack.kind, key), blanks);
  /** @param {string} key */
  const title = (key) => h(heading, {}, t(key));
  /** @param {"ol" | "ul"} tag @param {string[]} texts */
  const list = (tag, texts) =>
    h(
      tag,
      {},
      texts.map((text) => h("li", {}, text)),
    );
  /** @param {string} key @param {string[]} cards */
  const figure = (key, cards) =>
    h("figure", {}, h("div", {}, cardsOf(pack, cards)), h("figcaption", {}, say(key)));
  const houseRules = LISTED_RULES.filter((rule) => rules[rule]).map((rule) =>
    t(`rule.${rule}.about`),
  );
  const questions = keysOf("questions", 6).flatMap((key) => [
    h("dt", {}, t(key)),
    h("dd", {}, say(`${key}.answer`)),
  ]);
  return h(
    "div",
    { class: "guide" },
    title("guide.aim"),
    h("p", {}, say("guide.aim.text")),
    title("guide.rules"),
    list("ol", keysOf("rules", 5).map(say)),
    pack.sets < RANKS.length && h("p", {}, t("guide.short")),
    houseRules.length > 0 && [title("rules"), list("ul", houseRules)],
    pack.hasRecall && [title("rule.recall"), list("ul", keysOf("recall", 3).map(say))],
    title("guide.controls"),
    list("ul", keysOf("controls", 4).map(say)),
    free.length > 0 && [
      title("guide.example"),
      h(
        "div",
        { class: "example", "data-look": pack.look },
        figure("guide.example.held", held),
        figure("guide.example.given", given),
        figure("guide.example.book", [...held, ...given]),
      ),
      h("p", {}, say("guide.example.text")),
    ],
    title("guide.questions"),
    h("dl", {}, questions),
  );
}

/** @param {View} [view] */
export const guideSheet = (view) => ({ title: t("guide"), body: [guideText("h3", view)] });

export function openGuide() {
  const back = () =>
    h(
      "div",
      { class: "row" },
      link({ class: "button primary" }, "", t("guide.back")),
      link({ class: "button" }, "duel", icon("bolt"), t("duel")),
    );
  show(() => page(t("guide"), guideText("h2"), back()));
}
