// A face with a mood, whose eyes follow the play.

import { h } from "../../shell/lib/dom.js";
import { symbol } from "../../shell/ui/art.js";
import { bearing } from "../model/layout.js";
import { expressionOf } from "../model/moods.js";

/** @import { Mood } from "../model/moods.js" */
/** @import { TableState } from "../model/table.js" */

/** @param {string} name @param {Mood} mood @param {{x: number, y: number}} [gaze] */
export function liveFace(name, mood, { x, y } = { x: 0, y: 0 }) {
  const attributes = {
    class: "face live",
    viewBox: "0 0 64 64",
    "aria-hidden": true,
    "data-face": name,
    "data-feeling": mood,
    style: { "--gaze-x": x, "--gaze-y": y },
  };
  return h(
    "svg",
    attributes,
    symbol("faces", `${name}-head`),
    symbol("faces", `${name}-eyes`, { class: "eyes" }),
    symbol("faces", `${name}-${mood}`),
  );
}

/** @param {TableState} state @param {number} seat */
export function faceAt(state, seat) {
  const { mood, at } = expressionOf(state, seat);
  return liveFace(state.scene.seats[seat].face, mood, bearing(state.scene, seat, at));
}
