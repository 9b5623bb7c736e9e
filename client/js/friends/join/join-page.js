// The join page: carry on, claim a seat, sit down or watch. It keeps itself current.

import { h } from "../../shell/lib/dom.js";
import { errorText, isolate, listOf, t } from "../../shell/lib/i18n.js";
import { styleOf } from "../../shell/lib/play-style.js";
import { slice } from "../../shell/lib/state.js";
import { repeatWhileShown } from "../../shell/lib/time.js";
import { codeOf, request } from "../../shell/net/http.js";
import { face } from "../../shell/ui/art.js";
import { button } from "../../shell/ui/buttons.js";
import { page } from "../../shell/ui/page.js";
import { attempt, show } from "../../shell/ui/screen.js";
import { claimButtons, joinOrClaim } from "../people/claiming.js";
import {
  guestForm,
  identityForm,
  keepIdentity,
  nameField,
  offerFace,
  resetIdentity,
  typedIdentity,
} from "../people/identity.js";
import { lockedAdvice } from "../people/knock.js";
import { forGrownUps, littleForm, playerFaces } from "../people/little-ones.js";
import { claimSeat, mayHaveSat, takeSeat } from "../people/seat-requests.js";

/** @import { Ticket } from "../../shell/device/tickets.js" */
/** @import { Invitation, SeatedPlayer } from "../../shell/lib/protocol.js" */
/** @import { Claim } from "../people/claiming.js" */
/** @import { Guest } from "../people/identity.js" */

/**
 * @typedef {{ticket: Ticket, id?: string, player?: SeatedPlayer}} Held A place that this device has already.
 * @typedef {(tickets: Ticket[]) => void} Sit With several tickets, the device is shared from then on.
 */

const REFRESH_MS = 3000;
/** Any other failure to refresh leaves the page as it was. */
const CLOSURES = ["locked", "removed", "no_such_table"];

const invited = slice("invited", { answer: /** @type {Invitation | string} */ ("") });

/** Or the code of a refusal. @param {string} code @returns {Promise<Invitation | string>} */
export const invitationTo = (code) => request(`api/tables/${code}`).catch(codeOf);

/** @param {Held[]} held @param {Sit} sit */
function returns(held, sit) {
  const nameOf = (/** @type {Held} */ one) => isolate(one.player?.name ?? one.ticket.name ?? "");
  const each = held.map((one) =>
    button(
      { class: "button primary" },
      () => sit([one.ticket]),
      one.player && face(one.player.face),
      nameOf(one) ? t("join.continue", { name: nameOf(one) }) : t("continue"),
    ),
  );
  const players = held.filter(({ player }) => player);
  const together = () => sit(players.map(({ ticket }) => ticket));
  const label = t("join.together", { names: listOf(players.map(nameOf)) });
  return [...each, players.length > 1 && button({ key: "together" }, together, label)];
}

/** Those with a place that this device does not hold. @param {Invitation} invitation @param {Held[]} held */
const ownersIn = ({ players, latecomers }, held) =>
  [...players, ...latecomers].filter((owner) => !held.some(({ id }) => id === owner.id));

/** On a borrowed device, the claim joins the seats that are there. @param {string} code @param {Held[]} held @param {Sit} sit @returns {Claim} */
const claiming = (code, held, sit) => (owner) =>
  attempt(async () => [...held.map(({ ticket }) => ticket), await claimSeat(code, owner.id)], sit);

/** What a form does with a newcomer. @param {Invitation} invitation @param {Held[]} held @param {Sit} sit */
const joining = (invitation, held, sit) => (/** @type {Guest} */ guest) => {
  const { code } = invitation;
  const owners = mayHaveSat(code) ? [] : ownersIn(invitation, held);
  const join = () => attempt(async () => [await takeSeat(code, guest)], sit);
  keepIdentity();
  joinOrClaim(guest.name, owners, claiming(code, held, sit), join);
};

/** @param {Invitation} invitation @param {Sit} sit */
const watching =
  ({ code }, sit) =>
  () =>
    sit([{ code, name: typedIdentity().name }]);

/** @param {Invitation} invitation @param {Sit} sit */
const watchButton = (invitation, sit) => button({}, watching(invitation, sit), t("join.watch"));

/** @param {Invitation} invitation @param {Held[]} held @param {Sit} sit */
function newcomer(invitation, held, sit) {
  const { code, phase, free_seats } = invitation;
  if (free_seats <= 0 && !mayHaveSat(code)) {
    const form = guestForm([nameField()], t("join.watch"), watching(invitation, sit));
    return [h("p", {}, errorText("table_full")), form];
  }
  return [
    phase !== "lobby" && h("p", {}, t(phase === "playing" ? "join.late" : "join.between")),
    identityForm(t("join.sit"), joining(invitation, held, sit)),
    watchButton(invitation, sit),
  ];
}

/** @param {Invitation} invitation @param {Held[]} held @param {Sit} sit */
function joinOptions(invitation, held, sit) {
  const { code, phase, free_seats, players, locked } = invitation;
  if (locked) return [...lockedAdvice(code), watchButton(invitation, sit)];
  const isChild =
    styleOf(invitation).isWordless && phase === "lobby" && free_seats > 0 && !held.length;
  const seated = claimButtons(ownersIn(invitation, held), claiming(code, held, sit), phase);
  if (!isChild) {
    const heading = held.length > 0 && h("h2", { class: "divider" }, t("join.other"));
    return [heading, ...newcomer(invitation, held, sit), seated];
  }
  const others = forGrownUps(nameField(), watchButton(invitation, sit), seated);
  return [playerFaces(players), littleForm(joining(invitation, held, sit)), others];
}

/** @param {string} code @param {string} why */
const closedTable = (code, why) =>
  why === "locked" ? lockedAdvice(code) : h("p", {}, errorText(why));

/** A host who does not play often gives no name. @param {Invitation} invitation */
const titleOf = ({ host }) =>
  host && host !== t("host") ? t("join.title", { name: isolate(host) }) : t("join.untitled");

/** @param {string} code @param {Invitation | string} first @param {Held[]} held @param {Sit} sit */
export function showJoinPage(code, first, held, sit) {
  invited.set({ answer: first });
  resetIdentity(typeof first === "string" ? [] : first.faces);
  function mount() {
    let isShown = true;
    const stop = repeatWhileShown(async () => {
      const answer = await invitationTo(code);
      const isNews = typeof answer !== "string" || CLOSURES.includes(answer);
      if (isShown && isNews) invited.set({ answer });
      if (isShown && typeof answer !== "string") offerFace(answer.faces);
    }, REFRESH_MS);
    return () => {
      isShown = false;
      stop();
    };
  }
  show(() => {
    const { answer } = invited.now;
    const isOpen = typeof answer !== "string";
    const ways = isOpen ? joinOptions(answer, held, sit) : closedTable(code, answer);
    return page(
      isOpen ? titleOf(answer) : t("friends"),
      h("div", { class: "stack", mount }, returns(held, sit), ways),
    );
  });
}
