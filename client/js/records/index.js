// This device's records: the classic table, the daily deal, and its recent games.

import { calendar } from "../progress/calendar.js";
import { t } from "../shell/lib/i18n.js";
import { h } from "../shell/lib/nodes.js";
import { page } from "../shell/ui/page.js";
import { show } from "../shell/ui/screen.js";
import { recentList } from "./recent-list.js";
import { scores } from "./scores.js";
import { forgetOutcome, transfer } from "./transfer.js";

/** @param {string} key */
const heading = (key) => h("h2", { class: "divider" }, t(key));

const recordsPage = () =>
  page(
    t("records"),
    scores(),
    heading("daily"),
    h("div", { key: "daily", class: "stack" }, calendar()),
    heading("records.recent"),
    recentList(),
    heading("transfer"),
    transfer(),
  );

export function openRecords() {
  forgetOutcome();
  show(recordsPage);
}
