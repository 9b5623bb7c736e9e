// The row of tools above a table.

import { choose } from "../../shell/device/prefs.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { isForLittleOnes } from "../../shell/lib/options.js";
import { tool } from "../../shell/ui/buttons.js";
import { openSheet } from "../../shell/ui/sheets.js";
import { hearing } from "../effects/sound.js";
import { mayAsk, seenTable } from "../model/table.js";
import { renderLog } from "./log.js";

/** @import { Seen } from "../model/table.js" */
/** @import { Venue } from "./game.js" */

function openLog() {
  openSheet(() => {
    const seen = seenTable();
    return { title: t("log"), body: [seen.view.options.aids && renderLog(seen)] };
  });
}

/** @param {Seen} seen @param {Venue} venue */
export function toolbar(seen, venue) {
  if (venue.lock) return h("header", { class: "bar" }, venue.lock);
  const { hosting, paused, phase, you, options, mode } = seen.view;
  /** @param {"hint" | "pause" | "resume"} type */
  const send = (type) => () => venue.session.send({ type });
  const verb = paused ? "resume" : "pause";
  const { isOn, toggled } = hearing();
  const offersHints =
    phase === "playing" &&
    you !== null &&
    !isForLittleOnes(options) &&
    (mode === "solo" || options.hints);
  return h(
    "header",
    { class: "bar" },
    venue.tools(seen),
    offersHints && tool("hint", t("hint"), send("hint"), { "aria-disabled": !mayAsk(seen) }),
    hosting &&
      phase === "playing" &&
      tool(paused ? "play" : "pause", t(verb), send(verb), { key: "pause" }),
    options.aids && tool("log", t("log"), openLog),
    tool(isOn ? "sound" : "silent", t("pref.sound"), () => choose(toggled), {
      key: "sound",
      "aria-pressed": isOn,
    }),
    tool("settings", t("settings"), venue.openSettings),
  );
}
