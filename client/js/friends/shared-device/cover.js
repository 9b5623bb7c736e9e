// What a shared screen shows in place of a hand. It comes where the last player was tapping, so
// no tap lifts it: a finger must be held on it.

import { h } from "../../shell/lib/dom.js";
import { isolate, t } from "../../shell/lib/i18n.js";
import { slice } from "../../shell/lib/state.js";
import { face, icon } from "../../shell/ui/art.js";
import { button } from "../../shell/ui/buttons.js";
import { focusOn } from "../../shell/ui/focus.js";
import { nextOf } from "./rules.js";

/** @import { TableState } from "../../table/model/table.js" */
/** @import { DeviceSession } from "./session.js" */

/** Longer than a slow tap, and short enough for a child's patience. */
const HOLD_MS = 800;
/** A thumb this near the screen's edge is holding the device, perhaps to pass it on. */
const GRIP_PX = 40;

const press = slice("coverPress", { isHeld: false });
let timer = 0;

function letGo() {
  clearTimeout(timer);
  press.reset();
}

/** @param {Element} element */
function mount(element) {
  // After any sheet that is closing, since it keeps the focus out of the page.
  queueMicrotask(() => focusOn(element));
  return letGo;
}

/** @param {PointerEvent} event */
const isGrip = ({ pointerType, clientX: x, clientY: y }) =>
  pointerType === "touch" && Math.min(x, innerWidth - x, innerHeight - y) < GRIP_PX;

/** @param {() => void} lift */
const holdingTo = (lift) => ({
  "data-held": press.now.isHeld,
  style: { "--hold": `${HOLD_MS}ms` },
  /** @param {PointerEvent} event */
  onpointerdown(event) {
    if (isGrip(event)) return;
    clearTimeout(timer);
    press.set({ isHeld: true });
    timer = setTimeout(lift, HOLD_MS);
  },
  onpointerup: letGo,
  onpointerleave: letGo,
  onpointercancel: letGo,
  // Or letting go would be a click on the card that has come under the finger.
  ontouchstart: (/** @type {Event} */ event) => event.cancelable && event.preventDefault(),
  oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
});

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
  const lift = () => session.reveal(next.id);
  const attributes = { key: next.id, class: "cover liftable", mount, ...holdingTo(lift) };
  return [
    h("span", attributes, face(next.face), words),
    // For keys and screen readers. The focus stops short of it, so one more Enter lifts nothing.
    button({ key: next.id, class: "button lift" }, lift, t("cover.show", { name })),
  ];
}

/** @param {DeviceSession} session */
export function concealButton(session) {
  if (!session.isShared || session.isCovered) return undefined;
  const label = t("cover.back");
  const attributes = { class: "tool conceal", title: label, "aria-label": label };
  return button(attributes, () => session.conceal(), icon("cards"), t("cover.back.short"));
}
