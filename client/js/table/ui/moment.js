// The big moments, in the middle of the pond: "Go fish!", a lucky catch and a book.

import { direction, t } from "../../shell/lib/i18n.js";
import { h } from "../../shell/lib/nodes.js";
import { picture } from "../../shell/ui/art.js";
import { liveFace } from "./live-face.js";

/** @import { Seen } from "../model/table.js" */

/** @type {Record<string, string>} */
const CRIES = { go_fish: "bubble.go_fish", draw: "bubble.lucky", book: "bubble.book" };

/** @param {Seen} seen */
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
