// The frame of every screen that is not a table.

import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { picture } from "./art.js";
import { button, link, tool, toolLink } from "./buttons.js";
import { screen, show } from "./screen.js";
import { openSettings } from "./settings.js";

/** @import { Child } from "../lib/dom.js" */

const PATIENCE_MS = 9000;

export const homeTool = () => toolLink("home", t("home"), "");

/** @param {Child} [first] @param {() => void} [onSettings] */
export const topBar = (first = homeTool(), onSettings = () => openSettings()) =>
  h("header", { class: "bar" }, first, tool("settings", t("settings"), onSettings));

/** @param {string} title @param {(Child | Child[])[]} children */
export function page(title, ...children) {
  const panel = h("div", { class: "panel" }, h("h1", {}, title), ...children);
  return { title, body: [h("div", { class: "page" }, topBar(), panel)] };
}

/** A screen that only has one thing to say. @param {string} text @param {Child[]} actions */
export const noticePage = (text, ...actions) =>
  page(
    t("title"),
    picture("cards", "fish", "mascot"),
    h("p", { class: "lead", role: "status", "data-rest": true }, text),
    h("div", { class: "row" }, actions),
  );

/** @param {() => Parameters<typeof noticePage>} content */
export const showNotice = (content) => show(() => noticePage(...content()));

export const homeLink = () => link({ class: "button" }, "", t("home"));

/** @param {() => void} action */
export const retryButton = (action) => button({ class: "button primary" }, action, t("retry"));

/** A wait that owns up, if nothing else has taken the screen in good time. */
export function showLoading() {
  showNotice(() => [t("loading"), homeLink()]);
  const { number } = screen.now;
  setTimeout(() => {
    if (screen.now.number !== number) return;
    showNotice(() => [t("error.offline"), retryButton(() => location.reload()), homeLink()]);
  }, PATIENCE_MS);
}
