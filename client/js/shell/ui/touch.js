// Lets a tap count while a thumb rests on the glass, where a browser would make no click of it.

/** A finger that moves less than this is tapping. */
export const SLOP_PX = 14;
/** One that stays longer was resting. */
const LONGEST_TAP_MS = 1000;

/** @type {Map<number, {touch: Touch, at: number, zoom: number, hasCompany: boolean}>} */
const fingers = new Map();

const zoom = () => visualViewport?.scale ?? 1;

/** @param {TouchEvent} event */
function onStart({ changedTouches, touches, timeStamp: at }) {
  if (touches.length === changedTouches.length) fingers.clear();
  for (const touch of changedTouches)
    fingers.set(touch.identifier, { touch, at, zoom: zoom(), hasCompany: false });
  if (touches.length > 1) for (const finger of fingers.values()) finger.hasCompany = true;
}

/** @param {TouchEvent} event */
function onEnd(event) {
  for (const { identifier, target, screenX, screenY, clientX, clientY } of event.changedTouches) {
    const finger = fingers.get(identifier);
    fingers.delete(identifier);
    if (!finger?.hasCompany || finger.zoom !== zoom()) continue;
    const moved = Math.hypot(screenX - finger.touch.screenX, screenY - finger.touch.screenY);
    if (moved >= SLOP_PX || event.timeStamp - finger.at > LONGEST_TAP_MS) continue;
    if (event.cancelable) event.preventDefault();
    const click = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
    target.dispatchEvent(new MouseEvent("click", click));
  }
}

/** A table holds still under a sliding thumb, unless there is more of it to scroll to. */
function markRoomToScroll() {
  const root = document.documentElement;
  const marks = { zoomed: zoom() > 1.01, scrolls: root.scrollHeight > innerHeight + 1 };
  for (const [name, isOn] of Object.entries(marks)) root.classList.toggle(name, isOn);
}

export function startTouch() {
  // Touch events, since a thumb that has slid cancels the pointer events of every finger.
  addEventListener("touchstart", onStart);
  addEventListener("touchend", onEnd);
  new ResizeObserver(markRoomToScroll).observe(document.body);
  visualViewport?.addEventListener("resize", markRoomToScroll);
}
