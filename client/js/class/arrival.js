// A class's address: back to your place if there is no doubt which, or else to the join page.

import { tabTicket } from "../shell/device/tickets.js";
import { t } from "../shell/lib/i18n.js";
import { homeLink, showNotice } from "../shell/ui/page.js";
import { connectClass } from "./connection.js";
import { showJoinPage } from "./join-page.js";
import { isProjector, showProjector } from "./projector.js";
import { followRounds } from "./pupil.js";
import { showTeachersPage } from "./teacher.js";
import { placesHeld } from "./tickets.js";

/** @import { Ticket } from "../shell/device/tickets.js" */
/** @import { Visit } from "../shell/ui/navigation.js" */

/** @param {Ticket} ticket @param {AbortSignal} signal */
const enter = (ticket, signal) =>
  connectClass(ticket, signal, (role, session, connected) => {
    if (role === "pupil") followRounds(ticket, connected);
    else if (isProjector()) showProjector(session, connected);
    else showTeachersPage(session, connected);
  });

/** @param {Visit} visit */
export async function openClass({ signal, argument: code }) {
  const own = tabTicket(code);
  if (own) return enter(own, signal);
  showNotice(() => [t("loading"), homeLink()]);
  const held = await placesHeld(code);
  if (signal.aborted) return;
  const teachers = held.find(({ inClass }) => inClass === "teacher");
  const plain = teachers ?? (held.length === 1 && held[0]);
  if (plain && !history.state?.isNewPupil) enter(plain, signal);
  else showJoinPage(code, held, signal);
}
