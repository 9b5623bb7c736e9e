// Form controls, built on native inputs so that keyboards and screen readers just work.

import { isForLittleOnes, LEVELS, LITTLE_ONES, PACES, RULES } from "../choices.js";
import { h } from "../dom.js";
import { t } from "../i18n.js";
import { choose } from "../prefs.js";

/** @import { Child } from "../dom.js" */
/** @import { Pace, Rules } from "../types.js" */

let groups = 0;

/**
 * One of a few values, side by side.
 * @template {string | number} V
 * @param {string} legend
 * @param {V[]} values
 * @param {V} chosen
 * @param {(value: V) => Child} label
 * @param {(value: V) => void} onChoose
 */
export function choice(legend, values, chosen, label, onChoose) {
  const name = `choice-${groups++}`;
  const options = values.map((value) => {
    const input = h("input", {
      type: "radio",
      name,
      checked: value === chosen,
      "data-key": `${legend}:${value}`,
      onchange: () => onChoose(value),
    });
    return h("label", {}, input, h("span", {}, label(value)));
  });
  return h("fieldset", { class: "choice" }, h("legend", {}, legend), h("div", {}, ...options));
}

/**
 * @param {string} key Names the label's message; `<key>.about` explains it.
 * @param {boolean | undefined} on
 * @param {(on: boolean) => void} onChange
 */
export function toggle(key, on, onChange) {
  const input = h("input", { type: "checkbox", role: "switch", checked: on, "data-key": key });
  input.addEventListener("change", () => onChange(input.checked));
  const text = h("span", {}, h("b", {}, t(key)), " ", h("small", {}, t(`${key}.about`)));
  return h("label", { class: "toggle" }, text, input);
}

/** @param {string} level @param {(level: string) => void} onChoose */
export function levelChoice(level, onChoose) {
  const field = choice(t("level"), LEVELS, level, (value) => t(`level.${value}`), onChoose);
  field.append(h("small", {}, t(`level.${level}.about`)));
  return field;
}

/** @param {Pace} pace @param {(pace: Pace) => void} onChoose */
export const paceChoice = (pace, onChoose) =>
  choice(t("pace"), PACES, pace, (value) => t(`pace.${value}`), onChoose);

/** @param {Rules} rules @param {(rules: Rules) => void} onChange */
export function ruleToggles(rules, onChange) {
  // Shared by the switches, so that a second change builds on one still on its way.
  const chosen = { ...rules };
  const toggles = RULES.map((rule) =>
    toggle(`rule.${rule}`, rules[rule], (on) =>
      onChange({ ...Object.assign(chosen, { [rule]: on }) }),
    ),
  );
  return h("fieldset", {}, h("legend", {}, t("rules")), ...toggles);
}

/**
 * @param {typeof LITTLE_ONES} options
 * @param {Rules} usualRules
 * @param {(options: typeof LITTLE_ONES) => void} onChange
 */
export const littleOnesToggle = (options, usualRules, onChange) =>
  toggle("little", isForLittleOnes(options), (on) => {
    onChange(on ? LITTLE_ONES : { level: "medium", pace: "normal", rules: usualRules });
    choose({ bigCards: on });
  });

/** A section that stays folded until it is wanted. @param {string} title @param {Child[]} children */
export const disclosure = (title, ...children) =>
  h("details", {}, h("summary", {}, title), ...children);
