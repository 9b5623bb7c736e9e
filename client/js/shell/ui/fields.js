// Form controls on native inputs. Each shows the value that it is given, whatever was pressed.

import { choose, prefs } from "../device/prefs.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { switchesFor } from "../lib/options.js";
import { LEVELS, PACES } from "../lib/protocol.js";
import { redraw } from "../lib/state.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { HouseRules, Level, Pace } from "../lib/protocol.js" */

/** Drawing again undoes the browser's own change, unless the state has followed it. @param {() => void} action */
const thenRender = (action) => () => {
  action();
  redraw();
};

/**
 * One of a few values, side by side.
 * @template {string | number} V
 * @param {string} key Names the group, and its legend's message.
 * @param {readonly V[]} values
 * @param {V} chosen
 * @param {(value: V) => Child} label
 * @param {(value: V) => void} onChoose
 * @param {Child} [note]
 */
export function choice(key, values, chosen, label, onChoose, note) {
  const options = values.map((value) => {
    const input = h("input", {
      type: "radio",
      name: key,
      value: String(value),
      checked: value === chosen,
      onchange: thenRender(() => onChoose(value)),
    });
    return h("label", { key: value }, input, h("span", {}, label(value)));
  });
  const legend = h("legend", {}, t(key));
  return h("fieldset", { key, class: "choice", name: key }, legend, h("div", {}, options), note);
}

/**
 * @param {string} key Names the label's message; `<key>.about` explains it.
 * @param {boolean | undefined} on
 * @param {(on: boolean) => void} onChange
 */
export function toggle(key, on, onChange) {
  const onchange = thenRender(() => onChange(!on));
  return h(
    "label",
    { key, class: "toggle" },
    h("span", {}, h("b", {}, t(key)), " ", h("small", {}, t(`${key}.about`))),
    h("input", { type: "checkbox", role: "switch", checked: Boolean(on), onchange }),
  );
}

/** @param {"sound" | "talk" | "pictures" | "speech" | "bigCards" | "memoryAid" | "handsOn" | "littleSound" | "littleLock"} name */
export const prefToggle = (name) =>
  toggle(`pref.${name}`, prefs.now[name], (on) => choose({ [name]: on }));

/** A section that stays folded until it is wanted. @param {string} title @param {Child[]} children */
export const disclosure = (title, ...children) =>
  h("details", {}, h("summary", {}, title), h("div", { class: "stack" }, children));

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
