// Plays a tune, if sound is on and the browser allows it.

import { whenChanged } from "../../shell/lib/state.js";
import { hearing, leadsToSound, withSound } from "./hearing.js";

/** @type {AudioContext | undefined} */
let audio;

// Browsers let sound start only from a tap or a key, and iOS suspends it again after a call.
function unlock() {
  if (!window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => undefined);
}
for (const gesture of ["click", "keydown"])
  addEventListener(gesture, (event) => (hearing().sound || leadsToSound(event)) && unlock());
whenChanged(
  () => hearing().sound,
  (isOn) => isOn && unlock(),
);

/** @param {string} name */
export function playTune(name) {
  if (hearing().sound && audio?.state === "running") withSound(({ tune }) => tune(audio, name));
}
