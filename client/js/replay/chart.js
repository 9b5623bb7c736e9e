// Books over time: a line for each player, told apart by its dashes and face as well as colour.

import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { face, nameTag } from "../shell/ui/art.js";
import { nameOf } from "../table/model/sentences.js";

/** @import { View } from "../shell/lib/protocol.js" */
/** @import { ReplayStep } from "./state.js" */

const [WIDTH, HEIGHT, LEFT, BOTTOM, TOP] = [340, 160, 24, 20, 8];
// Lines on the same score are drawn this far apart, so that none hides another.
const NUDGE = 1.6;

/** @param {View} view @param {ReplayStep[]} steps @param {number} at The step to mark. */
export function booksChart(view, steps, at) {
  const last = steps.length - 1;
  const most = Math.max(1, ...steps[last].books.map((books) => books.length));
  /** @param {number} step */
  const x = (step) => LEFT + ((WIDTH - LEFT - 10) * step) / Math.max(1, last);
  /** @param {number} books */
  const y = (books) => HEIGHT - BOTTOM - ((HEIGHT - BOTTOM - TOP) * books) / most;
  const ticks = Array.from({ length: most + 1 }, (_, n) => n).filter(
    (n) => n % Math.ceil(most / 7) === 0,
  );
  const lines = view.seats.map((_, seat) => {
    const nudge = NUDGE * (seat - (view.seats.length - 1) / 2);
    const heights = steps.map(({ books }) => y(books[seat].length) + nudge);
    const d = `M${LEFT} ${heights[0]}${heights.map((height, step) => `H${x(step)}V${height}`).join("")}`;
    return h("path", { class: `line line-${seat}`, d });
  });
  const marker = h("path", { class: "marker", d: `M${x(at)} 0V${HEIGHT - BOTTOM + 4}` });
  const scores = view.seats.map(
    (_, seat) =>
      `${nameOf(view, seat)}: ${t("count.books", { count: steps[last].books[seat].length })}`,
  );
  const drawing = h(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      direction: "ltr",
      "aria-label": `${t("review.chart")}. ${scores.join(", ")}`,
    },
    ...ticks.flatMap((n) => [
      h("path", { class: "rule", d: `M${LEFT} ${y(n)}H${x(last)}` }),
      h("text", { x: LEFT / 2, y: y(n) + 4 }, String(n)),
    ]),
    ...[0, Math.round(last / 2), last].map((step) =>
      h("text", { x: x(step), y: HEIGHT - 3 }, String(step)),
    ),
    marker,
    ...lines,
  );
  const legend = view.seats.map((seat, index) => {
    const sample = h("path", { class: `line line-${index}`, d: "M0 4H30" });
    return h(
      "li",
      {},
      h("svg", { class: "sample", viewBox: "0 0 30 8", "aria-hidden": true }, sample),
      face(seat.face),
      nameTag(nameOf(view, index)),
    );
  });
  return h("div", { class: "chart" }, drawing, h("ul", {}, legend));
}
