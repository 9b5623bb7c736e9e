// The row of tools above a table.

import { choose } from "../../shell/device/prefs.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { styleOf } from "../../shell/lib/play-style.js";
import { tool } from "../../shell/ui/buttons.js";
import { openSheet } from "../../shell/ui/sheets.js";
import { audioNow } from "../effects/sound.js";
import { mayAsk, tableState } from "../model/table.js";
import { renderLog } from "./log.js";

/** @import { TableState } from "../model/table.js" */
/** @import { TableMode } from "./game.js" */

function openLog() {
  openSheet(() => {
    const state = tableState();
    return { title: t("log"), body: [state.view.options.aids && renderLog(state)] };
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
  return h(
    "header",
    { class: "bar" },
    mode.tools(state),
    offersHints && tool("hint", t("hint"), send("hint"), { "aria-disabled": !mayAsk(state) }),
    hosting &&
      phase === "playing" &&
      tool(paused ? "play" : "pause", t(verb), send(verb), { key: "pause" }),
    options.aids && tool("log", t("log"), openLog),
    tool(isOn ? "sound" : "silent", t("pref.sound"), () => choose(toggled), {
      key: "sound",
      "aria-pressed": isOn,
    }),
    tool("settings", t("settings"), mode.openSettings),
  );
}
