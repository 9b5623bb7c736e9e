// Move to another device: a pass for one person's place, as a QR code and a link.

import { h } from "../../shell/lib/dom.js";
import { isolate, t } from "../../shell/lib/i18n.js";
import { publicRoot } from "../../shell/lib/site.js";
import { redraw } from "../../shell/lib/state.js";
import { post } from "../../shell/net/http.js";
import { button } from "../../shell/ui/buttons.js";
import { qrCode } from "../../shell/ui/qr.js";
import { attempt } from "../../shell/ui/screen.js";
import { shareableLink } from "../../shell/ui/share-link.js";
import { closeSheet, openSheet } from "../../shell/ui/sheets.js";

/** @import { Ticket } from "../../shell/device/tickets.js" */
/** @import { Pass } from "../../shell/lib/protocol.js" */

/** @param {Pass} pass @param {Ticket} ticket @param {string} name */
function showPass({ link, seconds, qr }, ticket, name) {
  const topic = ticket.inClass ? "class.move" : "move";
  const end = Date.now() + 1000 * seconds;
  const timer = setTimeout(redraw, 1000 * seconds);
  function renew() {
    closeSheet();
    openMove(ticket, name);
  }
  const offer = () => [
    h("p", {}, t(`${topic}.about`, { name: isolate(name), minutes: Math.round(seconds / 60) })),
    qrCode(qr, t("move.qr")),
    ...shareableLink(link, t("move.link")),
  ];
  const lapsed = () => [h("p", {}, t("move.lapsed")), button({}, renew, t("move.renew"))];
  openSheet(
    () => ({
      title: t(`${topic}.title`, { name: isolate(name) }),
      body: Date.now() < end ? offer() : lapsed(),
    }),
    () => clearTimeout(timer),
  );
}

/** @param {Ticket} ticket @param {string} name Its holder's. */
export const openMove = (ticket, name) =>
  attempt(
    () => post(`api/tables/${ticket.code}/passes`, { token: ticket.token, base: publicRoot }),
    (pass) => showPass(pass, ticket, name),
  );
