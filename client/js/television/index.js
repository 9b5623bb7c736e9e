// The big screen: a friends table for a whole room to read, with no hand on it.

import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { wakeLock } from "../table/effects/wake-lock.js";
import { tableState } from "../table/model/table.js";
import { toolbar } from "../table/ui/toolbar.js";
import { televisedLobby } from "./lobby.js";
import { play } from "./play.js";
import { tally } from "./tally.js";

/** @import { Television } from "../friends/lobby/big-screen.js" */

/** The root's size of type also enlarges the sheets and toasts. */
function mount() {
  const { classList } = document.documentElement;
  classList.add("televised");
  wakeLock.set({ isAlwaysWanted: true });
  return () => {
    classList.remove("televised");
    wakeLock.reset();
  };
}

/** @type {Television} */
export const television = (mode, session) => {
  const state = tableState();
  const scene = state.view.phase === "lobby" ? televisedLobby : state.scene.result ? tally : play;
  const attributes = { class: "television", "data-crowded": state.scene.seats.length > 4, mount };
  const heading = h("h1", { class: "unseen" }, t("title"));
  return {
    title: "",
    body: [h("div", attributes, heading, toolbar(state, mode), scene(state, session))],
  };
};
