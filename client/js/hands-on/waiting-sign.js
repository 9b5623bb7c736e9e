// Shows a child who cannot read that there is nothing to do yet, and whom the table is waiting for.

import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { face, icon } from "../shell/ui/art.js";
import { waitOf } from "./cues.js";

/** @import { TableState } from "../table/model/table.js" */

const HOURGLASS = h(
  "svg",
  { class: "icon hourglass", viewBox: "0 0 24 24" },
  h("path", { class: "sand", d: "M9 7h6l-3 4zM7 21l5-5 5 5z" }),
  h("path", { d: "M5 2h14M5 22h14M7 2v4l4.5 6L7 18v4M17 2v4l-4.5 6L17 18v4" }),
);

/** @param {TableState} state */
export function waitingSign(state) {
  const wait = waitOf(state);
  if (!wait) return undefined;
  const { why, seat } = wait;
  return h(
    "div",
    { class: "waiting-sign", "data-why": why, role: "img", "aria-label": t("little.waiting") },
    seat !== undefined && face(state.scene.seats[seat].face),
    why === "paused" && icon("pause"),
    HOURGLASS,
  );
}
