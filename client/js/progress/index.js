// What follows from the games played on this device. The shell loads this once there are some.

import { t } from "../shell/lib/i18n.js";
import { h } from "../shell/lib/nodes.js";
import { icon } from "../shell/ui/art.js";
import { doneDays, streaksOf } from "./daily-results.js";
import { suggestionAfter } from "./suggestion.js";

export const suggestion = suggestionAfter;

export function streak() {
  const count = streaksOf(doneDays()).streak;
  const badge = { class: "streak", role: "img", "aria-label": t("daily.streak", { count }) };
  return count > 0 && h("b", badge, icon("bolt"), String(count));
}
