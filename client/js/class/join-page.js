// Where a pupil gives a name, or a little one picks a face.

import {
  identityForm,
  keepIdentity,
  named,
  nameField,
  resetIdentity,
} from "../friends/people/identity.js";
import { forGrownUps, littleForm } from "../friends/people/little-ones.js";
import { prefs } from "../shell/device/prefs.js";
import { h } from "../shell/lib/dom.js";
import { isolate, t } from "../shell/lib/i18n.js";
import { FACES } from "../shell/lib/protocol.js";
import { slice } from "../shell/lib/state.js";
import { repeatWhileShown } from "../shell/lib/time.js";
import { codeOf, request } from "../shell/net/http.js";
import { requestTicket } from "../shell/net/seats.js";
import { button } from "../shell/ui/buttons.js";
import { toast } from "../shell/ui/messages.js";
import { redirect } from "../shell/ui/navigation.js";
import { page } from "../shell/ui/page.js";
import { attempt, show } from "../shell/ui/screen.js";
import { refusalText } from "./connection.js";
import { keepTicket } from "./tickets.js";

/** @import { Guest } from "../friends/people/identity.js" */
/** @import { Ticket } from "../shell/device/tickets.js" */
/** @import { ClassInvitation } from "../shell/lib/protocol.js" */

const RETRY_MS = 5000;
/** These may come between the page's showing and the pupil's tap. */
const CLOSURES = ["locked", "removed", "table_full", "no_such_table"];

/** An invitation, or the code of a refusal. */
const invited = slice("classInvitation", { answer: /** @type {ClassInvitation | string} */ ("") });

/** @param {Ticket} ticket */
const enter = (ticket) =>
  redirect(`t/${ticket.code}`, { [ticket.code]: ticket, isNewPupil: false });

/** @param {ClassInvitation} invitation @param {Guest} guest */
function join({ code, little_ones }, guest) {
  // The report is of little use to a teacher who must guess who "Fox 2" is.
  if (!little_ones && !guest.name.trim()) return toast(t("rename.blank"));
  keepIdentity();
  async function ask() {
    try {
      return keepTicket(await requestTicket(`api/classes/${code}/pupils`, named(guest)), "pupil");
    } catch (error) {
      if (!CLOSURES.includes(codeOf(error))) throw error;
      invited.set({ answer: codeOf(error) });
      return undefined;
    }
  }
  attempt(ask, (ticket) => ticket && enter(ticket));
}

/** @param {ClassInvitation} invitation */
function form(invitation) {
  const onSubmit = (/** @type {Guest} */ guest) => join(invitation, guest);
  if (invitation.little_ones) return [littleForm(onSubmit), forGrownUps(nameField())];
  return [
    invitation.title && h("p", { class: "lead" }, h("bdi", {}, invitation.title)),
    identityForm(t("friends.join"), onSubmit),
  ];
}

/** @param {Ticket} ticket */
const returnButton = (ticket) =>
  button(
    { class: "button" },
    () => enter(ticket),
    ticket.name ? t("join.continue", { name: isolate(ticket.name) }) : t("continue"),
  );

/** @param {string} code @param {Ticket[]} held Those who have joined on this device. @param {AbortSignal} signal */
export async function showJoinPage(code, held, signal) {
  async function refresh() {
    const answer = await request(`api/classes/${code}`).catch(codeOf);
    if (!signal.aborted) invited.set({ answer });
  }
  await refresh();
  if (signal.aborted) return;
  // Or everyone who picks no face would be the first.
  const passedOver = prefs.now.face ? [] : FACES.slice(0, Math.random() * FACES.length);
  resetIdentity(passedOver, held.length ? "" : undefined);
  // A pupil who is kept out gets the form as soon as the teacher lets them in.
  const isWaiting = () =>
    typeof invited.now.answer === "string" && invited.now.answer !== "no_such_table";
  const mount = () => repeatWhileShown(() => isWaiting() && refresh(), RETRY_MS);
  show(() => {
    const { answer } = invited.now;
    const ways =
      typeof answer === "string" ? h("p", { role: "status" }, refusalText(answer)) : form(answer);
    const returns = held.filter(({ inClass }) => inClass !== "teacher").map(returnButton);
    return page(t("class.join"), h("div", { class: "stack", mount }, returns, ways));
  });
}
