// What follows from the games played on this device. The shell loads this once there are some.

import { choose, prefs } from "../shell/device/prefs.js";
import { newGame } from "../shell/home/first-screen.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { CLASSIC_RULES } from "../shell/lib/options.js";
import { icon } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { ownStreaks } from "./daily-results.js";
import { changesToSuggest } from "./next-table.js";

export { otherGames } from "./unfinished.js";

/** @import { Prefs } from "../shell/device/prefs.js" */
/** @import { View } from "../shell/lib/protocol.js" */

/** @param {Partial<Prefs>} change */
function labelOf({ level, computers }) {
  if (level) return t("suggest.level", { level: t(`level.${level}`) });
  return computers ? t("suggest.fewer", { count: computers }) : t("suggest.aid");
}

/** @param {View} view A finished game that counts. */
export function suggestion({ options: { level }, seats }) {
  const computers = seats.length - 1;
  const changes = changesToSuggest(level, computers, prefs.now.memoryAid);
  if (!changes.length) return undefined;
  /** @param {Partial<Prefs>} change */
  function take(change) {
    choose({ level, computers, rules: CLASSIC_RULES, ...change });
    newGame();
  }
  const why = changes[0].level
    ? "suggest.winning"
    : computers > 1
      ? "suggest.crowd"
      : "suggest.losing";
  const offers = changes.map((change) => button({}, () => take(change), labelOf(change)));
  return h("div", { class: "suggestion" }, h("p", {}, t(why)), h("div", { class: "row" }, offers));
}

export function streak() {
  const count = ownStreaks().streak;
  const badge = { class: "streak", role: "img", "aria-label": t("daily.streak", { count }) };
  return count > 0 && h("b", badge, icon("bolt"), String(count));
}
