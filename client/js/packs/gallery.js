// The packs to choose from, as pictures: this device's own, then the ready-made ones.

import { sampleOf } from "../cards/looks.js";
import { packName } from "../cards/names.js";
import { mostSeats, packFrom } from "../cards/pack.js";
import { h } from "../shell/lib/dom.js";
import { isolate, t } from "../shell/lib/i18n.js";
import { icon } from "../shell/ui/art.js";
import { button, tool } from "../shell/ui/buttons.js";
import { confirmThen } from "../shell/ui/sheets.js";
import { isSamePack, READY_MADE } from "./choices.js";
import { openEditor } from "./editor.js";
import { discardPack, isKept, keptPacks } from "./own.js";
import { summaryOf } from "./preview.js";
import { openSharing } from "./share.js";

/** @import { DealtPack, HouseRules } from "../shell/lib/protocol.js" */
/** @import { PackChoice } from "./choices.js" */

/**
 * @typedef {{pack: DealtPack, rules: HouseRules, seats: number}} Chooser The table that wants a pack.
 * @typedef {(choice: PackChoice) => void} OnPick
 */

/** @param {PackChoice} choice @param {Chooser} [chooser] */
const suits = ({ pack }, chooser) => !chooser || chooser.seats <= mostSeats(pack);

/** @param {PackChoice} choice @param {string} about @param {OnPick} onPick @param {Chooser} [chooser] */
function tile(choice, about, onPick, chooser) {
  const [pack, fits] = [packFrom(choice.pack, choice.rules), suits(choice, chooser)];
  const tooSmall = t("packs.seats", { most: mostSeats(pack) });
  return button(
    {
      class: "pack-tile",
      "aria-pressed": chooser && isSamePack(choice, chooser),
      "aria-disabled": !fits,
    },
    () => onPick(choice),
    sampleOf(pack),
    h("b", {}, h("bdi", {}, packName(pack))),
    " ",
    h("small", {}, fits ? about : tooSmall),
  );
}

/** @param {PackChoice} choice @param {OnPick} use Takes an edit that could not be saved. */
function ownTools(choice, use) {
  const name = packName(packFrom(choice.pack, choice.rules));
  const wording = () => ({
    question: t("packs.delete.confirm", { name: isolate(name) }),
    verb: t("packs.delete"),
  });
  return h(
    "div",
    { role: "group", "aria-label": name },
    tool("pencil", t("packs.edit"), () => openEditor((made) => isKept(made) || use(made), choice)),
    tool("share", t("packs.share"), () => openSharing(choice)),
    tool("bin", t("packs.delete"), () => confirmThen(wording, () => discardPack(choice))),
  );
}

/** @param {OnPick} onPick @param {Chooser} [chooser] */
export function gallery(onPick, chooser) {
  const ready = Object.entries(READY_MADE).map(([name, choice]) =>
    h("li", {}, tile(choice, t(`pack.${name}.about`), onPick, chooser)),
  );
  /** @param {PackChoice} made */
  const use = (made) => suits(made, chooser) && onPick(made);
  const own = keptPacks().map((choice) =>
    h("li", {}, tile(choice, summaryOf(choice), onPick, chooser), ownTools(choice, use)),
  );
  const make = () => openEditor(use);
  return [
    button({}, make, icon("pencil"), t("packs.make")),
    own.length
      ? h("ul", { key: "own", class: "gallery", "aria-label": t("packs.own") }, own)
      : h("small", {}, t("packs.own.about")),
    h("ul", { key: "ready", class: "gallery" }, ready),
  ];
}
