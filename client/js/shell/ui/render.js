// Draws the whole page from the state.

import { h, patch } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { keepingFocus, restFocus } from "./focus.js";
import { messages } from "./messages.js";
import { screen } from "./screen.js";
import { renderSheet, sheets } from "./sheets.js";

const [app, sheetStack, overlay, toasts, announcer] = [
  "app",
  "sheets",
  "overlay",
  "toasts",
  "announcer",
].map((id) => /** @type {HTMLElement} */ (document.getElementById(id)));

function arrive() {
  scrollTo(0, 0);
  // After the old screen's sheets have closed, since they keep the focus out of the page.
  queueMicrotask(() => app.contains(document.activeElement) || restFocus());
}

export function draw() {
  const { number, content, isBusy } = screen.now;
  if (!content) return;
  const { title, body, urgent } = content();
  const { open } = sheets.now;
  const tabTitle = title && title !== t("title") ? `${title} · ${t("title")}` : t("title");
  if (document.title !== tabTitle) document.title = tabTitle;
  keepingFocus(() => {
    const shown = open.length ? body : [...body, urgent];
    patch(app, [h("div", { key: number, "data-busy": isBusy, mount: arrive }, shown)]);
    patch(
      sheetStack,
      open.map((sheet) => renderSheet(sheet, sheet === open.at(-1) && urgent)),
    );
  });
  // Everything outside a sheet is dimmed and unread, so messages move in with it.
  const slot = sheetStack.lastElementChild?.lastElementChild ?? document.body;
  if (overlay.parentElement !== slot) slot.append(overlay);
  patch(
    toasts,
    messages.now.toasts.map(({ key, text }) => h("p", { key, class: "toast" }, text)),
  );
  patch(
    announcer,
    messages.now.announcements.map(({ key, text }) => h("p", { key }, text)),
  );
}
