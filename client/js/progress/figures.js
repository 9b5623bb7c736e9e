// Numbers and dates as the reader writes them, and a row of figures with their names.

import { h } from "../shell/lib/dom.js";
import { language } from "../shell/lib/i18n.js";

/** Messages put counts in Western digits, so these do too. */
const locale = () => `${language.now.tag}-u-nu-latn-ca-gregory`;

/** @param {number} share */
export const percent = (share) => share.toLocaleString(locale(), { style: "percent" });

/** @param {string | number} date A calendar date, or its midnight in UTC. @param {Intl.DateTimeFormatOptions} style */
export const dateText = (date, style = { dateStyle: "long" }) =>
  new Date(date).toLocaleDateString(locale(), { ...style, timeZone: "UTC" });

/** @param {[name: string, value: string | number][]} pairs */
export const figures = (pairs) =>
  h(
    "dl",
    { class: "figures" },
    pairs.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, String(value)))),
  );
