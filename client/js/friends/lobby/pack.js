// A table's pack in a line, and the host's way from it to the gallery of packs.

import { sampleOf } from "../../cards/looks.js";
import { bookText, packName } from "../../cards/names.js";
import { mostSeats, packFrom } from "../../cards/pack.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { loadPart } from "../../shell/net/parts.js";
import { icon } from "../../shell/ui/art.js";
import { button } from "../../shell/ui/buttons.js";
import { attempt } from "../../shell/ui/screen.js";
import { tableState } from "../../table/model/table.js";
import { seatCountsFor } from "../people/roles.js";

/** @import { DealtPack, Options, View } from "../../shell/lib/protocol.js" */
/** @import { Session } from "../../table/net/session.js" */

/** @param {Pick<Options, "pack" | "rules">} options */
export function packLabel(options) {
  const pack = packFrom(options.pack, options.rules);
  const about = h("small", {}, bookText(pack));
  const text = h("span", {}, h("b", {}, h("bdi", {}, packName(pack))), " ", about);
  return h("span", { class: "pack-label" }, sampleOf(pack), text);
}

/** Computers make way for a small pack, and a room's table keeps every seat open. @param {View} view @param {Partial<DealtPack>} pack */
export function seatsWith({ host, options }, pack) {
  const most = mostSeats(packFrom(pack, {}));
  const isAllOpen = host === null && options.seats === mostSeats(options.pack);
  return isAllOpen ? most : Math.min(options.seats, most);
}

/** A pack must have room for the people. @param {Session} session @param {any} gallery */
async function change(session, { choosePack }) {
  const { view } = tableState();
  const { pack, rules } = view.options;
  const chosen = await choosePack({ pack, rules, seats: seatCountsFor(view)[0] });
  if (!chosen) return;
  session.send({ type: "configure", ...chosen, seats: seatsWith(tableState().view, chosen.pack) });
}

/** @param {Options} options @param {Session} session */
export function packButton(options, session) {
  const open = () =>
    attempt(
      () => loadPart("packs"),
      (gallery) => change(session, gallery),
    );
  const label = h("span", { class: "unseen" }, t("pack.change"));
  return button(
    { class: "button way pack-button" },
    open,
    packLabel(options),
    label,
    icon("pencil"),
  );
}
