// Tells the host that someone is waiting outside the locked table.

import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { slice, whenChanged } from "../../shell/lib/state.js";
import { button } from "../../shell/ui/buttons.js";
import { table } from "../../table/model/table.js";
import { hasHostPowers } from "../people/roles.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { DeviceSession } from "../shared-device/session.js" */

/** So that whoever keeps knocking cannot keep the question over the host's game. */
const QUIET_MS = 120_000;

const knocks = slice("knocks", { isWaiting: false, quietUntil: 0 });

export function hearKnock() {
  if (performance.now() >= knocks.now.quietUntil) knocks.set({ isWaiting: true });
}

/** A knock is for the lock that it met. @param {AbortSignal} signal */
export function startKnocks(signal) {
  knocks.reset();
  whenChanged(
    () => Boolean(table.now.connection.view?.locked),
    (isLocked) => isLocked || knocks.reset(),
    signal,
  );
}

/** @param {View} view @param {DeviceSession} session */
export function knockPrompt(view, session) {
  if (!knocks.now.isWaiting || !hasHostPowers(view)) return [];
  const ignore = () => knocks.set({ isWaiting: false, quietUntil: performance.now() + QUIET_MS });
  const unlock = () => session.send({ type: "lock", value: false });
  const answers = h(
    "div",
    { class: "row" },
    button({}, ignore, t("knock.ignore")),
    button({ class: "button primary" }, unlock, t("knock.unlock")),
  );
  return [
    h("div", { key: "knock", class: "panel knock" }, h("p", {}, t("knock.heard")), answers),
    h("p", { key: "knock locked", class: "toast" }, t("knock.heard")),
  ];
}
