// The host's way to the gallery of packs.

import { seatCounts } from "../../cards/pack.js";
import { t } from "../../shell/lib/i18n.js";
import { h } from "../../shell/lib/nodes.js";
import { loadPart } from "../../shell/net/parts.js";
import { icon } from "../../shell/ui/art.js";
import { attempt } from "../../shell/ui/attempt.js";
import { button } from "../../shell/ui/buttons.js";
import { seenTable } from "../../table/model/table.js";
import { seatCountsFor } from "../people/roles.js";
import { packLabel } from "./pack-label.js";

/** @import { Options } from "../../shell/lib/protocol.js" */
/** @import { Session } from "../../table/net/session.js" */

/** A pack must have room for the people. Computers make way for it. @param {Session} session @param {any} gallery */
async function change(session, { choosePack }) {
  const { view } = seenTable();
  const { pack, rules } = view.options;
  const chosen = await choosePack({ pack, rules, seats: seatCountsFor(view)[0] });
  if (!chosen) return;
  const seats = Math.min(seenTable().view.options.seats, Math.max(...seatCounts(chosen.pack)));
  session.send({ type: "configure", ...chosen, seats });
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
