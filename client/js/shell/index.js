// Starts the app: loads the shell's words, then keeps the page drawn from the state.

import { migrate } from "./device/migrations.js";
import { prefs, reloadPrefs } from "./device/prefs.js";
import { redrawEachDay } from "./device/recent.js";
import { languageFor } from "./lib/i18n.js";
import { watch } from "./lib/state.js";
import { loadPart, useLanguage } from "./net/parts.js";
import { openAddress } from "./routes.js";
import { startAppearance } from "./ui/appearance.js";
import { startNavigation } from "./ui/navigation.js";
import { draw } from "./ui/render.js";
import { closeSheet } from "./ui/sheets.js";
import { startShield } from "./ui/tap-shield.js";
import { startTouch } from "./ui/touch.js";

async function start() {
  migrate();
  startAppearance();
  await useLanguage(languageFor([prefs.now.language, ...navigator.languages]));
  await loadPart("shell");
  watch(draw);
  redrawEachDay();
  startShield();
  startTouch();
  // Another tab has stored something.
  addEventListener("storage", reloadPrefs);
  startNavigation(openAddress, closeSheet);
}

start().then(
  () => document.getElementById("plain")?.remove(),
  (error) => {
    document.documentElement.dataset.start = "failed";
    console.warn(error);
  },
);
