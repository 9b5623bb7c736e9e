// How to play: under the quick duel, and on a page of its own.

import { h } from "../dom.js";
import { t } from "../i18n.js";
import { cardFace } from "../table/cards.js";

/** @param {string} topic @param {number} count */
const keysOf = (topic, count) => Array.from({ length: count }, (_, i) => `guide.${topic}.${i + 1}`);

/** @param {string} caption @param {string[]} cards */
const figure = (caption, cards) =>
  h("figure", {}, h("div", {}, ...cards.map(cardFace)), h("figcaption", {}, t(caption)));

/** @param {"h2" | "h3"} heading */
export function guide(heading) {
  /** @param {string} topic */
  const title = (topic) => h(heading, {}, t(`guide.${topic}`));
  /** @param {"ol" | "ul"} tag @param {string[]} keys */
  const list = (tag, keys) => h(tag, {}, ...keys.map((key) => h("li", {}, t(key))));
  const questions = keysOf("questions", 6).flatMap((key) => [
    h("dt", {}, t(key)),
    h("dd", {}, t(`${key}.answer`)),
  ]);
  return h(
    "div",
    { class: "guide" },
    title("aim"),
    h("p", {}, t("guide.aim.text")),
    title("rules"),
    list("ol", keysOf("rules", 5)),
    title("controls"),
    list("ul", keysOf("controls", 4)),
    title("example"),
    h(
      "div",
      { class: "example" },
      figure("guide.example.held", ["KS", "KH"]),
      figure("guide.example.given", ["KD", "KC"]),
      figure("guide.example.book", ["KS", "KH", "KD", "KC"]),
    ),
    h("p", {}, t("guide.example.text")),
    title("questions"),
    h("dl", {}, ...questions),
  );
}
