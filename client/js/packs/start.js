// The sheets that show a pack, start a game with it, and share it.

import { kindOf } from "../cards/kinds.js";
import { packName } from "../cards/names.js";
import { packFrom, seatCounts } from "../cards/pack.js";
import { choose, prefs } from "../shell/device/prefs.js";
import { remember } from "../shell/device/tickets.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { slice } from "../shell/lib/state.js";
import { loadPart } from "../shell/net/parts.js";
import { icon } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { choice, levelChoice, toggle } from "../shell/ui/fields.js";
import { navigate } from "../shell/ui/navigation.js";
import { openTable } from "../shell/ui/open-table.js";
import { attempt } from "../shell/ui/screen.js";
import { openSheet } from "../shell/ui/sheets.js";
import { startsWithRecall } from "./choices.js";
import { isKept, keepPack, withRecall } from "./own.js";
import { preview, summaryOf } from "./preview.js";
import { openPrinting, openSharing, unsavedNotice } from "./share.js";

/** @import { PackChoice } from "./choices.js" */

const start = slice("start", { computers: 1, hasRecall: false, isUnsaved: false });

/** Whoever plays a pack from a link will want it again. @param {PackChoice} chosen */
function keepIfOwn(chosen) {
  if (chosen.pack.words) keepPack(chosen);
}

/** @param {PackChoice} chosen */
const asSwitched = ({ pack, rules }) => ({
  pack,
  rules: { ...rules, recall: start.now.hasRecall },
});

/** @param {PackChoice} chosen */
function playAlone(chosen) {
  const { level, pace, face } = prefs.now;
  keepIfOwn(chosen);
  attempt(
    () =>
      openTable({
        ...asSwitched(chosen),
        seats: start.now.computers + 1,
        level,
        pace,
        face: face || null,
      }),
    (ticket) => {
      remember("classic", ticket);
      navigate("", { classic: ticket });
    },
  );
}

/** @param {PackChoice} chosen */
function playWithFriends(chosen) {
  keepIfOwn(chosen);
  navigate("friends", { chosen: asSwitched(chosen) });
}

/** @param {PackChoice} chosen */
function playWithClass(chosen) {
  keepIfOwn(chosen);
  attempt(
    async () => (await loadPart("class")).createClass(asSwitched(chosen)),
    (ticket) => navigate(`t/${ticket.code}`, { [ticket.code]: ticket }),
  );
}

/** @param {PackChoice} chosen */
const ownButton = (chosen) =>
  isKept(chosen)
    ? button({ key: "own" }, () => openSharing(chosen), icon("share"), t("packs.share"))
    : button(
        { key: "own" },
        () => start.set({ isUnsaved: !keepPack(chosen) }),
        icon("download"),
        t("packs.keep"),
      );

/** @param {PackChoice} opened */
export function openStart(opened) {
  let chosen = opened;
  /** A pack of one's own remembers it, as do its link and its file. @param {boolean} hasRecall */
  function switchRecall(hasRecall) {
    if (chosen.pack.words) chosen = withRecall(chosen, hasRecall);
    if (isKept(chosen)) keepPack(chosen);
    start.set({ hasRecall });
  }
  const counts = seatCounts(chosen.pack).map((seats) => seats - 1);
  start.set({
    computers: Math.min(prefs.now.computers, Math.max(...counts)),
    hasRecall: startsWithRecall(chosen),
    isUnsaved: false,
  });
  openSheet(() => ({
    title: packName(packFrom(chosen.pack, chosen.rules)),
    body: [
      preview(chosen),
      h("p", {}, summaryOf(chosen)),
      button({ class: "button primary huge" }, () => playAlone(chosen), icon("play"), t("play")),
      h(
        "div",
        { class: "row" },
        button({}, () => playWithFriends(chosen), icon("people"), t("friends")),
        button({ key: "class" }, () => playWithClass(chosen), icon("screen"), t("packs.class")),
        chosen.pack.words && ownButton(chosen),
        button({ key: "print" }, () => openPrinting(chosen), icon("print"), t("packs.print")),
      ),
      start.now.isUnsaved && unsavedNotice(chosen),
      kindOf(chosen.rules).allowsRecall && toggle("rule.recall", start.now.hasRecall, switchRecall),
      choice("computers", counts, start.now.computers, String, (computers) =>
        start.set({ computers }),
      ),
      levelChoice(prefs.now.level, (level) => choose({ level })),
    ],
  }));
}
