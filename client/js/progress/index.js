// What follows from the games played on this device. The shell loads this once there are some.

import { h } from "../shell/lib/nodes.js";
import { t } from "../shell/lib/words.js";
import { icon } from "../shell/ui/art.js";
import { suggestionAfter } from "./suggestion.js";
import { doneDays, streaksOf } from "./tries.js";

export const suggestion = suggestionAfter;

export function streak() {
  const count = streaksOf(doneDays()).streak;
  const badge = { class: "streak", role: "img", "aria-label": t("daily.streak", { count }) };
  return count > 0 && h("b", badge, icon("bolt"), String(count));
}
