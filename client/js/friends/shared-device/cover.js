// What a shared screen shows in place of a hand. It comes where the last player was tapping, so
// no tap lifts it: a finger must be held on the face in its middle, out of a resting thumb's way.

import { h } from "../../shell/lib/dom.js";
import { isolate, t } from "../../shell/lib/i18n.js";
import { face, icon } from "../../shell/ui/art.js";
import { button } from "../../shell/ui/buttons.js";
import { focusOn } from "../../shell/ui/focus.js";
import { SLOP_PX } from "../../shell/ui/touch.js";
import { nextOf } from "./rules.js";

/** @import { TableState } from "../../table/model/table.js" */
/** @import { DeviceSession } from "./session.js" */

/** Longer than a slow tap, and short enough for a child's patience. */
const HOLD_MS = 800;
/** A busy page may not yet have heard that the finger has gone, so a long frame counts as this. */
const LONGEST_FRAME_MS = 100;

/** The press that is being held. @type {PointerEvent | undefined} */
let press;

/** @param {Element} element */
function mount(element) {
  // After any sheet that is closing, since it keeps the focus out of the page.
  queueMicrotask(() => focusOn(element));
  return () => {
    press = undefined;
  };
}

/** @param {PointerEvent} event */
function letGo({ pointerId }) {
  if (pointerId === press?.pointerId) press = undefined;
}

/** A thumb slides as it settles, and a finger that points does not. @param {PointerEvent} event */
function onMove(event) {
  if (!press || event.pointerType !== "touch") return;
  const moved = Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY);
  if (moved >= SLOP_PX) letGo(event);
}

/** Counted in frames, as a browser delivers input before each. @param {PointerEvent} event @param {() => void} lift */
async function hold(event, lift) {
  const { style } = /** @type {HTMLElement} */ (event.currentTarget);
  press = event;
  let [held, before] = [0, performance.now()];
  while (press === event && held < HOLD_MS) {
    style.setProperty("--held", String(held / HOLD_MS));
    await new Promise(requestAnimationFrame);
    const now = performance.now();
    [held, before] = [held + Math.min(now - before, LONGEST_FRAME_MS), now];
  }
  style.removeProperty("--held");
  if (press === event) lift();
}

/** @param {() => void} lift */
const holdingTo = (lift) => ({
  onpointerdown: (/** @type {PointerEvent} */ event) => hold(event, lift),
  onpointermove: onMove,
  onpointerup: letGo,
  onpointerleave: letGo,
  onpointercancel: letGo,
  // Or letting go would be a click on the card that has come under the finger.
  ontouchstart: (/** @type {Event} */ event) => event.cancelable && event.preventDefault(),
  oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
});

/** @param {TableState} state @param {DeviceSession} session */
export function cover({ scene, view, isAnimating }, session) {
  const next = nextOf(scene, session.ids);
  if (!next) return t("watching.watcher");
  const name = isolate(next.name);
  const isDue = !isAnimating && view.seats[view.turn ?? -1]?.id === next.id;
  if (!isDue && session.isShared) {
    return [h("span", { class: "cover" }, face(next.face), h("b", {}, t("cover.next", { name })))];
  }
  const lift = () => session.reveal(next.id);
  return [
    h(
      "span",
      { key: next.id, class: "cover liftable", mount },
      h("b", {}, isDue ? t("tables.turn", { name }) : name),
      " ",
      h("span", { class: "hold", ...holdingTo(lift) }, face(next.face)),
      h("span", {}, t("cover.lift")),
    ),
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
