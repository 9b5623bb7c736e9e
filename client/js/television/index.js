// The big screen: a friends table for a whole room to read, with no hand on it.

import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { seenTable } from "../table/model/table.js";
import { toolbar } from "../table/ui/toolbar.js";
import { gathering } from "./lobby.js";
import { play } from "./play.js";
import { tally } from "./tally.js";

/** @import { Television } from "../friends/lobby/big-screen.js" */

/** The root's size of type also enlarges the sheets and toasts. */
function mount() {
  const { classList } = document.documentElement;
  classList.add("televised");
  return () => classList.remove("televised");
}

/** @type {Television} */
export const television = (venue, party) => {
  const seen = seenTable();
  const scene = seen.view.phase === "lobby" ? gathering : seen.scene.result ? tally : play;
  const attributes = { class: "television", "data-crowded": seen.scene.seats.length > 4, mount };
  const heading = h("h1", { class: "unseen" }, t("title"));
  return {
    title: "",
    body: [h("div", attributes, heading, toolbar(seen, venue), scene(seen, party))],
  };
};
