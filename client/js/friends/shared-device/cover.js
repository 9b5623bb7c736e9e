// What a shared screen shows in place of a hand.

import { h } from "../../shell/lib/dom.js";
import { isolate, t } from "../../shell/lib/i18n.js";
import { face } from "../../shell/ui/art.js";
import { button } from "../../shell/ui/buttons.js";
import { focusOn } from "../../shell/ui/focus.js";
import { nextOf } from "./rules.js";

/** @import { TableState } from "../../table/model/table.js" */
/** @import { DeviceSession } from "./session.js" */

/** After any sheet that is closing, since it keeps the focus out of the page. @param {Element} element */
const mount = (element) => queueMicrotask(() => focusOn(element));

/** @param {TableState} state @param {DeviceSession} session */
export function cover({ scene, view, isPlaying }, session) {
  const next = nextOf(scene, session.ids);
  if (!next) return t("watching.watcher");
  const name = isolate(next.name);
  const isDue = !isPlaying && view.seats[view.turn ?? -1]?.id === next.id;
  if (!isDue && session.isShared) {
    return [h("span", { class: "cover" }, face(next.face), h("b", {}, t("cover.next", { name })))];
  }
  const words = h(
    "span",
    {},
    h("b", {}, isDue ? t("tables.turn", { name }) : name),
    " ",
    h("span", {}, t("cover.lift")),
  );
  const attributes = { key: next.id, class: "cover button primary", mount };
  return [button(attributes, () => session.reveal(next.id), face(next.face), words)];
}
