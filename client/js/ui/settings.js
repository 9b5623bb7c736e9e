// The sheet of this device's own preferences.

import { button } from "../dom.js";
import { t } from "../i18n.js";
import { choose, prefs, THEMES } from "../prefs.js";
import { openDialog } from "./dialog.js";
import { choice, toggle } from "./fields.js";
import { guide } from "./guide.js";

/** @import { Child } from "../dom.js" */

/** @param {"sound" | "talk"} name */
export const prefToggle = (name) =>
  toggle(`pref.${name}`, prefs[name], (on) => choose({ [name]: on }));

/** @param {Child[]} tableFields Shown first, for the table at hand. */
export function openSettingsWith(...tableFields) {
  openDialog(
    t("settings"),
    ...tableFields,
    prefToggle("sound"),
    choice(
      t("theme"),
      THEMES,
      prefs.theme,
      (theme) => t(`theme.${theme}`),
      (theme) => choose({ theme }),
    ),
    button({}, () => openDialog(t("guide"), guide("h3")), t("guide")),
  );
}

export const openSettings = () => openSettingsWith();
