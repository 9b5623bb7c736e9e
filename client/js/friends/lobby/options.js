// The table's settings: fields for the host, a summary for everyone else.

import { kindOf } from "../../cards/kinds.js";
import { mostSeats } from "../../cards/pack.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { FRIENDS_RULES, LISTED_RULES, LITTLE_ONES } from "../../shell/lib/options.js";
import {
  choice,
  disclosure,
  levelChoice,
  paceChoice,
  ruleToggles,
  toggle,
} from "../../shell/ui/fields.js";
import { expectedRules } from "../../table/model/connection.js";
import { hasHostPowers, playersIn } from "../people/roles.js";
import { packButton, packLabel } from "./pack.js";

/** @import { Configure, Options, View } from "../../shell/lib/protocol.js" */
/** @import { TableState } from "../../table/model/table.js" */
/** @import { Session } from "../../table/net/session.js" */

/** @typedef {Omit<Configure, "type">} Changes */

const RULES_TOLD = /** @type {const} */ (["recall", ...LISTED_RULES]);
const CLOCKS = [0, 15, 30, 60];
/** @type {Changes} */
const GROWN_UP = {
  little_ones: false,
  level: "medium",
  pace: "normal",
  rules: FRIENDS_RULES,
  pack: {},
  hands_on: false,
};

/** @param {number} seconds */
const clockLabel = (seconds) => (seconds ? t("clock.seconds", { seconds }) : t("clock.off"));

/** @param {Options} options @param {string[]} [shownAsFields] */
function summary(options, shownAsFields = []) {
  const { level, pace, clock, rules } = options;
  const chosen = RULES_TOLD.filter((rule) => rules[rule]).map((rule) => t(`rule.${rule}`));
  const facts = {
    level: t(`level.${level}`),
    pace: t(`pace.${pace}`),
    clock: clockLabel(clock),
    rules: chosen.join(" · ") || t("rules.none"),
  };
  const rows = Object.entries(facts)
    .filter(([key]) => !shownAsFields.includes(key))
    .flatMap(([key, value]) => [h("dt", {}, t(key)), h("dd", {}, value)]);
  return h("div", { class: "stack" }, packLabel(options), h("dl", { class: "facts" }, rows));
}

/** Computers make way for its small pack. @param {View} view @param {(changes: Changes) => void} change */
function littleOnesToggle(view, change) {
  const isOn = view.options.little_ones;
  const most = mostSeats(LITTLE_ONES.pack);
  const seats = Math.min(view.options.seats, most);
  const choose = (/** @type {boolean} */ on) => change(on ? { ...LITTLE_ONES, seats } : GROWN_UP);
  return (isOn || playersIn(view).length <= most) && toggle("little", isOn, choose);
}

/** Those that may change during a game. @param {Options} options @param {(changes: Changes) => void} change */
export const anyTimeFields = (options, change, clocks = CLOCKS, label = clockLabel) => [
  paceChoice(options.pace, (pace) => change({ pace })),
  choice("clock", clocks, options.clock, label, (clock) => change({ clock })),
  toggle("handsOn", options.hands_on, (on) => change({ hands_on: on })),
  toggle("hints", options.hints, (hints) => change({ hints })),
  toggle("aids", options.aids, (aids) => change({ aids })),
];

/** @param {TableState} state @param {Session} session */
export function optionsForm({ view, connection }, session) {
  const { options } = view;
  if (!hasHostPowers(view)) return summary(options);
  /** @param {Changes} changes */
  const change = (changes) => session.send({ type: "configure", ...changes });
  const anyTime = anyTimeFields(options, change);
  if (view.phase === "playing")
    return h("div", { class: "stack" }, summary(options, ["pace", "clock"]), anyTime);
  return h(
    "div",
    { class: "stack" },
    packButton(options, session),
    kindOf(options.rules).allowsRecall &&
      toggle("rule.recall", options.rules.recall, (recall) =>
        change({ rules: { ...expectedRules(connection), recall } }),
      ),
    levelChoice(options.level, (level) => change({ level })),
    littleOnesToggle(view, change),
    disclosure(
      t("options"),
      ...anyTime,
      ruleToggles(options.rules, (rule) =>
        change({ rules: { ...expectedRules(connection), ...rule } }),
      ),
    ),
  );
}
