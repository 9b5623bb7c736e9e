// The tools above a table: the few that a game needs, and a menu for the rest.

import { choose } from "../../shell/device/prefs.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { styleOf } from "../../shell/lib/play-style.js";
import { tool } from "../../shell/ui/buttons.js";
import { closeSheet, openSheet } from "../../shell/ui/sheets.js";
import { audioNow } from "../effects/sound.js";
import { mayAsk, tableState } from "../model/table.js";
import { openLog } from "./log.js";

/** @import { Child, VNode } from "../../shell/lib/dom.js" */
/** @import { TableState } from "../model/table.js" */
/** @import { TableMode } from "./game.js" */

/** A tool with its title written beside its icon. @param {VNode} node @param {VNode["attributes"]} changes */
const labelled = ({ tag, attributes, children: [icon] }, changes) =>
  h(tag, { ...attributes, ...changes }, icon, h("span", {}, String(attributes.title)));

/** @param {Child} node @returns {node is VNode} */
const isTool = (node) => typeof node === "object" && Boolean(node?.attributes.title);

/** @param {Child} node */
const inBar = (node) => isTool(node) && labelled(node, { class: "tool labelled" });

/** A tool closes the menu as it acts. Anything else, such as a field, is shown as it is. @param {Child} node */
function inMenu(node) {
  if (!isTool(node)) return node;
  const action = node.attributes.onclick;
  /** @param {MouseEvent} event */
  function onclick(event) {
    closeSheet();
    if (typeof action === "function") action(event);
  }
  return labelled(node, { class: "button", onclick });
}

/** @param {TableMode} mode */
function openMenu(mode) {
  openSheet(() => {
    const state = tableState();
    const { options, phase } = state.view;
    const items = [
      options.aids && phase !== "lobby" && tool("log", t("log"), openLog),
      ...mode.tools(state).slice(1),
      tool("settings", t("settings"), mode.openSettings),
    ];
    return { title: t("menu"), body: [h("div", { class: "menu" }, items.map(inMenu))] };
  });
}

/** @param {TableState} state @param {TableMode} mode */
export function toolbar(state, mode) {
  if (mode.lock) return h("header", { class: "bar" }, mode.lock);
  const { hosting, paused, phase, you, options } = state.view;
  /** @param {"hint" | "pause" | "resume"} type */
  const send = (type) => () => mode.session.send({ type });
  const verb = paused ? "resume" : "pause";
  const { isOn, toggled } = audioNow();
  const offersHints =
    phase === "playing" &&
    you !== null &&
    styleOf(state.view).offersAdvice &&
    (state.view.mode === "solo" || options.hints);
  const tools = [
    mode.tools(state)[0],
    offersHints && tool("hint", t("hint"), send("hint"), { "aria-disabled": !mayAsk(state) }),
    hosting &&
      phase === "playing" &&
      tool(paused ? "play" : "pause", t(verb), send(verb), { key: "pause" }),
    tool(isOn ? "sound" : "silent", t("pref.sound"), () => choose(toggled), {
      key: "sound",
      "aria-pressed": isOn,
    }),
    tool("menu", t("menu"), () => openMenu(mode), { "aria-haspopup": "dialog" }),
  ];
  return h("header", { class: "bar" }, tools.map(inBar));
}
