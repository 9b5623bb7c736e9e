// The first screen's choices about the next game.

import { choose } from "../device/prefs.js";
import { t } from "../lib/i18n.js";
import { h } from "../lib/nodes.js";
import { CLASSIC_RULES, COMPUTER_COUNTS, sameRules } from "../lib/options.js";
import { COMPUTERS_BY_SEAT } from "../lib/protocol.js";
import { face } from "../ui/art.js";
import { choice, disclosure, prefToggle } from "../ui/fields.js";
import { levelChoice, paceChoice, ruleToggles } from "../ui/table-fields.js";
import { winsLine } from "../ui/wins.js";

/** @import { Prefs } from "../device/prefs.js" */

/** @param {number} count */
function opponents(count) {
  const faces = COMPUTERS_BY_SEAT[count + 1].slice(1).map((name) => face(name.toLowerCase()));
  return h("span", { class: "faces" }, faces, String(count));
}

/** @param {Prefs} chosen */
export const setup = (chosen) => [
  h(
    "div",
    { class: "stack" },
    choice("computers", COMPUTER_COUNTS, chosen.computers, opponents, (computers) =>
      choose({ computers }),
    ),
    levelChoice(chosen.level, (level) => choose({ level })),
    winsLine(chosen.level, chosen.computers, sameRules(chosen.rules, CLASSIC_RULES)),
  ),
  disclosure(
    t("options"),
    prefToggle("handsOn"),
    paceChoice(chosen.pace, (pace) => choose({ pace })),
    ruleToggles(chosen.rules, (change) => choose({ rules: { ...chosen.rules, ...change } })),
  ),
];
