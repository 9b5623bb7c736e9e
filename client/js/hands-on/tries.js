// Wrong tries at an answer. They stay on this page, and cost nothing.

import { t } from "../shell/lib/i18n.js";
import { slice } from "../shell/lib/state.js";
import { announce } from "../shell/ui/messages.js";
import { playTune } from "../table/effects/sound.js";

const SHOW_AFTER_MS = 1200;

/** `isHelped`: the right thing to press is being shown. */
export const tries = slice("tries", { wrong: 0, isHelped: false });
let timer = 0;

export function tryWrongly() {
  if (!tries.now.wrong) timer = setTimeout(() => tries.set({ isHelped: true }), SHOW_AFTER_MS);
  tries.set({ wrong: tries.now.wrong + 1 });
  playTune("wrong");
  announce(t("hands.wrong"));
}

export function forgetTries() {
  clearTimeout(timer);
  tries.reset();
}
