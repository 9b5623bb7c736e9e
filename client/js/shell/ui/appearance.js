// Tells the style sheets the theme, the language and the screen's size.

import { prefs } from "../device/prefs.js";
import { direction, language } from "../lib/i18n.js";
import { redraw, watch } from "../lib/state.js";

/** The only breakpoints. Each is a class on the root element while it applies. */
const SIZES = {
  narrow: "(max-width: 479px)",
  wide: "(min-width: 700px) and (min-height: 521px)",
  desk: "(min-width: 960px) and (min-height: 521px)",
  huge: "(min-width: 1600px) and (min-height: 850px)",
  low: "(max-height: 720px)",
  short: "(max-height: 620px)",
  sideways: "(min-width: 480px) and (max-height: 520px)",
};

/** @param {keyof typeof SIZES} name */
export const isSized = (name) => matchMedia(SIZES[name]).matches;

export function startAppearance() {
  const root = document.documentElement;
  for (const [name, query] of Object.entries(SIZES)) {
    const size = matchMedia(query);
    const apply = () => root.classList.toggle(name, size.matches);
    size.addEventListener("change", apply);
    apply();
  }
  const night = matchMedia("(prefers-color-scheme: dark)");
  night.addEventListener("change", redraw);
  watch(() => {
    const { theme } = prefs.now;
    const wanted = {
      "data-theme": theme === "auto" ? (night.matches ? "dark" : "light") : theme,
      lang: language.now.tag,
      dir: direction(),
    };
    for (const [name, value] of Object.entries(wanted))
      if (root.getAttribute(name) !== value) root.setAttribute(name, value);
  });
  // Focus that the page moves by itself shows a ring only to those who use keys.
  /** Typing does not count, since a phone does that too. @param {KeyboardEvent} event */
  function onKey({ key }) {
    if (key === "Tab" || !document.activeElement?.matches(":read-write"))
      root.classList.add("keyboard");
  }
  addEventListener("keydown", onKey, true);
  addEventListener("pointerdown", () => root.classList.remove("keyboard"), true);
}
