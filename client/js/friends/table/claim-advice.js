// Tells a claimant who can say yes, and when.

import { isolate, t } from "../../shell/lib/i18n.js";
import { hostOf } from "../people/roles.js";

/** @import { Onlooker, View } from "../../shell/lib/protocol.js" */

/** @param {View} view @param {Onlooker} claim */
export function whoCanApprove(view, claim) {
  const host = hostOf(view);
  const isSeatless = host && !view.seats.some(({ id }) => id === host.id);
  // Whoever stands in for a host with no seat cannot answer claims.
  if (!host || view.standing_in || (isSeatless && host.away)) return t("claim.who.absent");
  const name = isolate(host.name);
  if (host.id !== claim.owner && !host.away) return t("claim.who.host", { name });
  const hasHeir = view.seats.some(
    ({ id, kind }) => kind === "human" && id !== host.id && id !== claim.owner,
  );
  if (!hasHeir) return t(host.id === claim.owner ? "claim.who.alone" : "claim.who.absent");
  if (view.phase !== "lobby") return t("claim.who.heir", { name });
  const minutes = Math.ceil((view.take_over_in ?? Number.NaN) / 60);
  if (minutes === 0) return t("claim.who.takeOver");
  return minutes ? t("claim.who.soon", { minutes }) : t("claim.who.later");
}
