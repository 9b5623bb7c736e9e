// The class's settings, and what else only its teacher may do with it.

import { kindOf } from "../cards/kinds.js";
import { openMove } from "../friends/lobby/move-device.js";
import { anyTimeFields } from "../friends/lobby/options.js";
import { packLabel } from "../friends/lobby/pack.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { LITTLE_ONES } from "../shell/lib/options.js";
import { SEAT_COUNTS } from "../shell/lib/protocol.js";
import { codeOf } from "../shell/net/http.js";
import { loadPart } from "../shell/net/parts.js";
import { icon } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { choice, disclosure, levelChoice, toggle } from "../shell/ui/fields.js";
import { attempt } from "../shell/ui/screen.js";
import { confirmThen } from "../shell/ui/sheets.js";
import { classroom, teachersView } from "./connection.js";
import { optionsFor, tableSizes } from "./options.js";

/** @import { Configure, TeachersView } from "../shell/lib/protocol.js" */
/** @import { Session } from "../table/net/session.js" */
/** @import { Chosen } from "./options.js" */

/** A class's tables always have a clock. With 0, the server chooses it. */
const CLOCKS = [0, 15, 30, 60, 120];

/** The pack stays, since the teacher has chosen it. @param {boolean} isOn */
const littleOnes = (isOn) =>
  /** @type {const} */ ({
    little_ones: isOn,
    hands_on: isOn,
    level: isOn ? LITTLE_ONES.level : "medium",
    pace: isOn ? LITTLE_ONES.pace : "normal",
  });

/** @param {Session} session @param {Chosen} chosen */
export const usePack = (session, chosen) =>
  session.send({ type: "configure", ...optionsFor(chosen, teachersView().table_size) });

/** A word that the teacher corrects is right in the next round. @param {Session} session @param {AbortSignal} signal */
export function followClassEdits(session, signal) {
  const current = () => (classroom.now.connection.isOnline ? teachersView().options : undefined);
  /** @param {Chosen} edited */
  const use = (edited) => usePack(session, edited);
  loadPart("packs").then(({ followEdits }) => followEdits(current, use, signal), codeOf);
}

/** @param {Session} session */
const changePack = (session) =>
  attempt(
    () => loadPart("packs"),
    async ({ choosePack }) => {
      const { pack, rules } = teachersView().options;
      const chosen = await choosePack({ pack, rules, seats: SEAT_COUNTS[0] });
      if (chosen) usePack(session, chosen);
    },
  );

/** @param {Session} session */
const confirmDeleting = (session) =>
  confirmThen(
    () => ({ question: t("class.delete.confirm"), verb: t("class.delete") }),
    () => session.send({ type: "delete" }),
  );

/** @param {number} seconds */
const clockLabel = (seconds) =>
  seconds ? t("clock.seconds", { seconds }) : t("class.clock.usual");

/** @param {TeachersView} view @param {Session} session */
export function settings({ options, table_size: size, playing }, session) {
  /** @param {Omit<Configure, "type">} changes */
  const change = (changes) => session.send({ type: "configure", ...changes });
  const { pack, rules } = options;
  return h(
    "section",
    { key: "settings", class: "panel" },
    h("h2", {}, t("class.settings"), " ", playing && h("small", {}, t("class.settings.later"))),
    button(
      { class: "button way pack-button" },
      () => changePack(session),
      packLabel(options),
      h("span", { class: "unseen" }, t("pack.change")),
      icon("pencil"),
    ),
    choice("class.size", tableSizes(pack), size, String, (value) => change({ table_size: value })),
    kindOf(rules).allowsRecall &&
      toggle("class.recall", rules.recall, (recall) => change({ rules: { ...rules, recall } })),
    toggle("class.little", options.little_ones, (isOn) => change(littleOnes(isOn))),
    disclosure(
      t("options"),
      ...anyTimeFields(options, change, CLOCKS, clockLabel),
      levelChoice(options.level, (level) => change({ level })),
    ),
    h(
      "div",
      { class: "row" },
      button({}, () => openMove(session.ticket, ""), icon("phone"), t("move")),
      button({}, () => confirmDeleting(session), icon("bin"), t("class.delete")),
    ),
  );
}
