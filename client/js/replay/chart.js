// Books over time: a line for each player, told apart by its dashes and face as well as colour.

import { face, h, svg } from "../dom.js";
import { t } from "../i18n.js";
import { nameOf } from "../table/words.js";

/** @import { Step, View } from "../types.js" */

const [WIDTH, HEIGHT, LEFT, BOTTOM, TOP] = [340, 160, 24, 20, 8];
// Lines on the same score are drawn this far apart, so that none hides another.
const NUDGE = 1.6;

/** @param {View} view @param {Step[]} steps */
export function booksChart(view, steps) {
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
    return svg("path", { class: `line line-${seat}`, d });
  });
  const marker = svg("path", { class: "marker" });
  const scores = view.seats.map(
    (_, seat) =>
      `${nameOf(view, seat)}: ${t("count.books", { count: steps[last].books[seat].length })}`,
  );
  const drawing = svg(
    "svg",
    {
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      direction: "ltr",
      "aria-label": `${t("review.chart")}. ${scores.join(", ")}`,
    },
    ...ticks.flatMap((n) => [
      svg("path", { class: "rule", d: `M${LEFT} ${y(n)}H${x(last)}` }),
      svg("text", { x: LEFT / 2, y: y(n) + 4 }, String(n)),
    ]),
    ...[0, Math.round(last / 2), last].map((step) =>
      svg("text", { x: x(step), y: HEIGHT - 3 }, String(step)),
    ),
    marker,
    ...lines,
  );
  const legend = view.seats.map((seat, index) => {
    const sample = svg("path", { class: `line line-${index}`, d: "M0 4H30" });
    return h(
      "li",
      {},
      svg("svg", { class: "sample", viewBox: "0 0 30 8", "aria-hidden": true }, sample),
      face(seat.face),
      h("bdi", { class: "name" }, nameOf(view, index)),
    );
  });
  return {
    element: h("div", { class: "chart" }, drawing, h("ul", {}, ...legend)),
    /** @param {number} step */
    mark: (step) => marker.setAttribute("d", `M${x(step)} 0V${HEIGHT - BOTTOM + 4}`),
  };
}
