// Starts the screen that the server named on the page.

import { loadLanguage } from "./i18n.js";
import { prefs } from "./prefs.js";

const page = document.documentElement.dataset;
const night = matchMedia("(prefers-color-scheme: dark)");

function applyLooks() {
  const automatic = night.matches ? "dark" : "light";
  page.theme = prefs.theme === "auto" ? automatic : prefs.theme;
}

applyLooks();
addEventListener("prefs", applyLooks);
night.addEventListener("change", applyLooks);
const [screen] = await Promise.all([import(`./screens/${page.screen}.js`), loadLanguage()]);
screen.start();
