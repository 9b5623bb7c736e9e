// The fields for a table's options, on the first screen and in a lobby alike.

import { t } from "../lib/i18n.js";
import { h } from "../lib/nodes.js";
import { switchesFor } from "../lib/options.js";
import { LEVELS, PACES } from "../lib/protocol.js";
import { choice, toggle } from "./fields.js";

/** @import { HouseRules, Level, Pace } from "../lib/protocol.js" */

/** @param {Level} level @param {(level: Level) => void} onChoose */
export function levelChoice(level, onChoose) {
  const about = h("small", {}, t(`level.${level}.about`));
  return choice("level", LEVELS, level, (value) => t(`level.${value}`), onChoose, about);
}

/** @param {Pace} pace @param {(pace: Pace) => void} onChoose */
export const paceChoice = (pace, onChoose) =>
  choice("pace", PACES, pace, (value) => t(`pace.${value}`), onChoose);

/** @param {HouseRules} rules @param {(change: HouseRules) => void} onChange Gets just the rule that changes. */
export function ruleToggles(rules, onChange) {
  const toggles = switchesFor(rules).map((rule) =>
    toggle(`rule.${rule}`, rules[rule], (on) => onChange({ [rule]: on })),
  );
  return h("fieldset", {}, h("legend", {}, t("rules")), toggles);
}
