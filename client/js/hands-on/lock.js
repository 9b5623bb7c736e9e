// Keeps the tools from small fingers: they show only after a long press, or by keyboard.

import { t } from "../shell/lib/i18n.js";
import { slice } from "../shell/lib/state.js";
import { icon } from "../shell/ui/art.js";
import { button, byKeyboard } from "../shell/ui/buttons.js";
import { moveFocus } from "../shell/ui/focus.js";
import { toast } from "../shell/ui/messages.js";
import { sheets } from "../shell/ui/sheets.js";
import { table } from "../table/model/table.js";

const HOLD_MS = 2000;
const OPEN_MS = 15_000;

export const lock = slice("lock", { isOpen: false, isHeld: false });
let timer = 0;

export function closeLock() {
  clearTimeout(timer);
  lock.reset();
}

function closeWhenDone() {
  const isInUse =
    sheets.now.open.length ||
    table.now.connection.view?.paused ||
    document.querySelector(".keyboard .bar:focus-within");
  if (isInUse) timer = setTimeout(closeWhenDone, OPEN_MS);
  else closeLock();
}

function open() {
  clearTimeout(timer);
  lock.set({ isOpen: true, isHeld: false });
  timer = setTimeout(closeWhenDone, OPEN_MS);
}

function hold() {
  clearTimeout(timer);
  lock.set({ isHeld: true });
  timer = setTimeout(open, HOLD_MS);
}

/** @param {MouseEvent} event */
function press(event) {
  if (!byKeyboard(event)) return toast(t("little.hold"));
  open();
  moveFocus(".bar .tool");
}

/** A swipe from the screen's edge is easily made by accident. */
export function refusesBack() {
  const isLocked = document.querySelector(".lock") !== null;
  if (isLocked) toast(t("little.hold"));
  return isLocked;
}

export function lockButton() {
  const letGo = () => lock.now.isHeld && closeLock();
  const attributes = {
    key: "lock",
    class: "tool lock",
    "aria-label": t("little.lock"),
    "data-held": lock.now.isHeld,
    "data-repeatable": true,
    style: { "--hold": `${HOLD_MS}ms` },
    onpointerdown: hold,
    onpointerup: letGo,
    onpointerleave: letGo,
    onpointercancel: letGo,
    oncontextmenu: (/** @type {Event} */ event) => event.preventDefault(),
  };
  return button(attributes, press, icon("lock"));
}
