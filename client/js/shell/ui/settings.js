// The sheet of this device's own preferences.

import { choose, chooseTeaching, prefs, THEMES } from "../device/prefs.js";
import { h } from "../lib/dom.js";
import { errorText, LANGUAGES, language, t } from "../lib/i18n.js";
import { styleOf } from "../lib/play-style.js";
import { slice } from "../lib/state.js";
import { codeOf } from "../net/http.js";
import { loadPart, useLanguage } from "../net/parts.js";
import { button } from "./buttons.js";
import { choice, prefToggle, toggle } from "./fields.js";
import { toast } from "./messages.js";
import { attempt } from "./screen.js";
import { sealLine } from "./seal.js";
import { openSheet } from "./sheets.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { View } from "../lib/protocol.js" */

/** The sound part puts here why speech that is on cannot be heard. */
export const silence = slice("silence", { reason: /** @type {() => string} */ (() => "") });

/** @param {string} tag */
const chooseLanguage = (tag) =>
  useLanguage(tag).then(
    () => choose({ language: language.now.tag }),
    (error) => toast(errorText(codeOf(error))),
  );

/** The guide, over whatever is showing. @param {View} [view] The table at hand. */
export const openGuideSheet = (view) =>
  attempt(
    () => loadPart("guide"),
    ({ guideSheet }) => openSheet(() => guideSheet(view)),
  );

/**
 * At a table, hands-on play is among its fields, since the server keeps it. Away from one, Sea
 * creatures is found among the packs, and its switch is here only to be turned off.
 * @param {View | undefined} view
 * @param {boolean} hadPictures
 */
function switches(view, hadPictures) {
  const memoryAid = view?.options.aids !== false && prefToggle("memoryAid");
  if (styleOf(view).isGuided)
    return [prefToggle("littleSound"), prefToggle("littleLock"), memoryAid];
  return [
    !view && prefToggle("handsOn"),
    prefToggle("sound"),
    (view ? !view.pack?.art : hadPictures) && prefToggle("pictures"),
    "speechSynthesis" in window && prefToggle("speech"),
    prefToggle("bigCards"),
    memoryAid,
    toggle("pref.teach", prefs.now.teach, chooseTeaching),
  ];
}

/** @param {() => {view?: View, fields?: Child[]}} [atTable] The table at hand, and its fields. */
export function openSettings(atTable = () => ({})) {
  const hadPictures = prefs.now.pictures;
  openSheet(() => {
    const { view, fields = [] } = atTable();
    const body = [
      ...fields,
      h("div", {}, switches(view, hadPictures)),
      silence.now.reason() && h("p", { class: "notice" }, silence.now.reason()),
      choice(
        "language",
        Object.keys(LANGUAGES),
        language.now.tag,
        (tag) => h("span", { lang: tag, translate: "no" }, LANGUAGES[tag]),
        chooseLanguage,
      ),
      choice(
        "theme",
        THEMES,
        prefs.now.theme,
        (theme) => t(`theme.${theme}`),
        (theme) => choose({ theme }),
      ),
      button({}, () => openGuideSheet(view), t("guide")),
      view?.seal && sealLine(view.seal),
    ];
    return { title: t("settings"), body };
  });
}
