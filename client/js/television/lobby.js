// The lobby: how to join, and who has.

import { codeTag, inviteQr, inviteUrl } from "../friends/lobby/invite.js";
import { nextStep } from "../friends/lobby/lobby.js";
import { packLabel } from "../friends/lobby/pack.js";
import { computersLine } from "../friends/lobby/seats.js";
import { hasHostPowers } from "../friends/people/roles.js";
import { openOptions } from "../friends/table/mode.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { face, nameTag } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { localWarning } from "../shell/ui/share-link.js";
import { address, welcomeText } from "./joining.js";

/** @import { DeviceSession } from "../friends/shared-device/session.js" */
/** @import { TableState } from "../table/model/table.js" */

/** @param {TableState} state @param {DeviceSession} session */
export function televisedLobby(state, session) {
  const [{ view }, { code }] = [state, session.ticket];
  const guests = view.seats.map((seat) =>
    h(
      "li",
      { key: seat.id, "data-kind": seat.kind, "data-dim": Boolean(seat.away) },
      face(seat.face),
      nameTag(seat.name),
    ),
  );
  return h(
    "div",
    { class: "gathering" },
    !view.locked &&
      h(
        "section",
        { class: "panel joining" },
        inviteQr(code),
        h("h2", { "aria-label": `${t("code")} ${code}` }, codeTag(code)),
        address(code),
        localWarning(inviteUrl(code)),
      ),
    h(
      "section",
      { class: "panel" },
      h("h2", { "data-rest": true }, welcomeText(view)),
      h("ul", { class: "guests", "aria-label": t("people") }, guests),
      packLabel(view.options),
      computersLine(view, session),
      h(
        "div",
        { class: "row go", role: "status" },
        nextStep(state, session),
        hasHostPowers(view) && button({}, () => openOptions(session), t("table.settings")),
      ),
    ),
  );
}
