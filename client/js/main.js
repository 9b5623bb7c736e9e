// Starts the screen that the server named on the page.

import { loadLanguage } from "./i18n.js";
import { prefs } from "./prefs.js";

const page = document.documentElement.dataset;
const night = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const automatic = night.matches ? "dark" : "light";
  page.theme = prefs.theme === "auto" ? automatic : prefs.theme;
}

/** Runs again when the language changes: each screen finds its own way back to where it was. */
async function start() {
  const [screen] = await Promise.all([import(`./screens/${page.screen}.js`), loadLanguage()]);
  dispatchEvent(new Event("restart"));
  screen.start();
}

applyTheme();
addEventListener("prefs", applyTheme);
night.addEventListener("change", applyTheme);
addEventListener("language", start);
await start();
