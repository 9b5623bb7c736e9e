// The way to today's deal: a calendar's leaf, which is ticked once the day has been played.

import { storedDays, today } from "../device/days.js";
import { t } from "../lib/i18n.js";
import { h } from "../lib/nodes.js";
import { icon } from "../ui/art.js";
import { link } from "../ui/buttons.js";
import { withProgress } from "../ui/wins.js";

/** @import { VNode } from "../lib/nodes.js" */

/** @param {VNode} button */
export function besideDaily(button) {
  const isDone = Boolean(storedDays()[today()]?.game);
  const mark = isDone ? icon("check") : String(new Date().getDate());
  const leaf = h("span", { class: "leaf", "aria-hidden": true }, mark);
  const attributes = { class: "button daily", title: isDone && t("daily.done") };
  const badge = Object.keys(storedDays()).length > 0 && withProgress(({ streak }) => streak());
  const daily = link(attributes, "daily", leaf, t("daily"));
  return h("div", { class: "with-daily" }, button, daily, badge);
}
