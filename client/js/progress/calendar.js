// A month of daily deals. Each day that has come is a link to its deal.

import { today } from "../shell/device/recent.js";
import { h } from "../shell/lib/dom.js";
import { language, t } from "../shell/lib/i18n.js";
import { slice } from "../shell/lib/state.js";
import { link, tool } from "../shell/ui/buttons.js";
import { arrowKeys } from "../shell/ui/focus.js";
import { DAY_MS, doneDays, ownStreaks } from "./daily-results.js";
import { dateText, figures } from "./figures.js";

/** @import { Done } from "./daily-results.js" */

const WEEK = 7;
/** Sunday is 0. Other languages start on Monday. @type {Record<string, number>} */
const FIRST_WEEKDAYS = { en: 0, ar: 6 };

const shownMonth = slice("calendar", { monthsBack: 0 });

/** @param {Done} done */
const matchesExpert = ({ books, expert }) => expert !== undefined && books >= expert;

/** @param {string} date @param {Done | undefined} done @param {boolean} isTabStop */
function day(date, done, isTabStop) {
  const number = String(Number(date.slice(-2)));
  if (date > today() && !done) return h("span", { "aria-hidden": true }, number);
  const label = [
    dateText(date),
    done && t("count.books", { count: done.books }),
    done && matchesExpert(done) && t("calendar.matched"),
  ];
  const attributes = {
    "aria-label": label.filter(Boolean).join(" · "),
    "aria-current": date === today() ? "date" : undefined,
    "data-done": done && (matchesExpert(done) ? "matched" : "played"),
    tabindex: isTabStop ? 0 : -1,
  };
  return link(attributes, `daily/${date}`, number);
}

/** @param {Record<string, Done>} done */
function month(done) {
  const { monthsBack } = shownMonth.now;
  const [year, thisMonth] = today().split("-").map(Number);
  const [first, next] = [1, 0].map((back) => Date.UTC(year, thisMonth - back - monthsBack));
  const dates = Array.from({ length: (next - first) / DAY_MS }, (_, index) =>
    new Date(first + index * DAY_MS).toISOString().slice(0, 10),
  );
  const blanks =
    (new Date(first).getUTCDay() + WEEK - (FIRST_WEEKDAYS[language.now.tag] ?? 1)) % WEEK;
  const weekdays = Array.from({ length: WEEK }, (_, index) =>
    h("small", {}, dateText(first + (index - blanks) * DAY_MS, { weekday: "narrow" })),
  );
  /** @param {string} name @param {number} to */
  const monthButton = (name, to) =>
    tool(name, t(`calendar.${name}`), () => shownMonth.set({ monthsBack: to }), {
      "aria-disabled": to < 0,
      "data-repeatable": true,
    });
  const tabStop = monthsBack ? dates[0] : today();
  const title = h("b", { role: "status" }, dateText(first, { month: "long", year: "numeric" }));
  return h(
    "div",
    { class: "calendar", mount: () => () => shownMonth.reset() },
    h(
      "header",
      {},
      monthButton("back", monthsBack + 1),
      title,
      monthButton("forward", monthsBack - 1),
    ),
    h("div", { class: "weekdays", "aria-hidden": true }, weekdays),
    h(
      "ol",
      { class: "days", style: { "--first-column": blanks + 1 }, onkeydown: arrowKeys(WEEK) },
      dates.map((date) => h("li", { key: date }, day(date, done[date], date === tabStop))),
    ),
  );
}

export function calendar() {
  const done = doneDays();
  const { streak, longest } = ownStreaks();
  const count = Object.keys(done).length;
  /** @param {string} mark */
  const key = (mark) => h("span", {}, h("i", { "data-done": mark }), t(`calendar.${mark}`));
  return [
    count > 0 &&
      figures([
        [t("calendar.days"), count],
        [t("calendar.streak"), streak],
        [t("calendar.longest"), longest],
      ]),
    month(done),
    count > 0 && h("small", { class: "legend" }, key("played"), key("matched")),
    h("small", {}, t("calendar.about")),
  ];
}
