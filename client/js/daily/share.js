// A result as a short text, which names no card and links only to the day's own page.

import { dateText } from "../progress/figures.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { publicRoot } from "../shell/lib/site.js";
import { icon } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { toast } from "../shell/ui/messages.js";
import { copy, localWarning } from "../shell/ui/share-link.js";
import { openSheet } from "../shell/ui/sheets.js";

/** @typedef {{date: string, books: number, expert?: number, streak: number}} SharedResult */

/** @param {SharedResult} result */
function textOf({ date, books, expert, streak }) {
  /** @param {string} name @param {number} count @param {string} picture */
  const row = (name, count, picture) => `${name} ${count} ${picture.repeat(count)}`.trim();
  const lines = [
    // On one line, a right-to-left date would mix with the title.
    t("title"),
    dateText(date, { day: "numeric", month: "short", year: "numeric" }),
    row(t("daily.me"), books, "🐟"),
    expert !== undefined && row(t("daily.them"), expert, "🦈"),
    streak > 1 && `🔥 ${t("daily.streak", { count: streak })}`,
    `${publicRoot}daily`,
  ];
  return lines.filter(Boolean).join("\n");
}

/** @param {() => SharedResult} result */
export const openShareSheet = (result) =>
  openSheet(() => {
    const text = textOf(result());
    const share = () => navigator.share({ text }).catch(() => undefined);
    const onCopy = async () => toast(t((await copy(text)) ? "daily.copied" : "daily.copyByHand"));
    const field = { class: "boast", readonly: true, rows: 7, "aria-label": t("daily.share") };
    const buttons = [
      button({ class: "button primary" }, onCopy, icon("copy"), t("daily.copy")),
      "share" in navigator && button({}, share, icon("share"), t("invite.share")),
    ];
    const body = [
      h("textarea", { ...field, value: text }),
      h("small", {}, t("daily.share.about")),
      localWarning(publicRoot),
      h("div", { class: "row" }, buttons),
    ];
    return { title: t("daily.share"), body };
  });
