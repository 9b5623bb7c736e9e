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
import { closeSheet, openSheet } from "../../shell/ui/sheets.js";
import {
  guestForm,
  identityForm,
  keepIdentity,
  nameField,
  offerFace,
  resetIdentity,
  typedIdentity,
} from "../people/identity.js";
import { forGrownUps, littleForm, playerFaces } from "../people/little-ones.js";
import { claimSeat, mayHaveSat, takeSeat } from "../people/seat-requests.js";

/** @import { Ticket } from "../../shell/device/tickets.js" */
/** @import { Invitation, SeatedPlayer } from "../../shell/lib/protocol.js" */
/** @import { Guest } from "../people/identity.js" */

/**
 * @typedef {{ticket: Ticket, player?: SeatedPlayer}} Held A place that this device has already.
 * @typedef {(tickets: Ticket[]) => void} Sit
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

/** @param {string} code @param {SeatedPlayer} player @param {Sit} sit @param {string} [classes] */
function claimButton(code, player, sit, classes = "button") {
  const claim = async () => [await claimSeat(code, player.seat)];
  const label = t("claim.iAm", { name: isolate(player.name) });
  const attributes = { key: player.id, class: classes };
  return button(
    attributes,
    () => attempt(claim, sit),
    classes !== "link" && face(player.face),
    label,
  );
}

/** @param {string} name */
const plainly = (name) => name.trim().normalize("NFKC").toLowerCase();

/** What a form does with a newcomer. @param {Invitation} invitation @param {Sit} sit */
function joining({ code, players }, sit) {
  /** @param {Guest} guest */
  const join = (guest) => attempt(async () => [await takeSeat(code, guest)], sit);
  /** @param {Guest} guest */
  return (guest) => {
    keepIdentity();
    const namesake = players.find(({ name }) => plainly(name) === plainly(guest.name));
    if (!namesake || mayHaveSat(code)) return join(guest);
    function joinAnyway() {
      closeSheet();
      join(guest);
    }
    openSheet(() => ({
      title: t("claim.title"),
      body: [
        h("p", {}, t("claim.namesake", { name: isolate(namesake.name) })),
        claimButton(code, namesake, sit, "button primary"),
        button({}, joinAnyway, t("claim.notMe")),
      ],
    }));
  };
}

/** @param {Invitation} invitation @param {Sit} sit */
const watching =
  ({ code }, sit) =>
  () =>
    sit([{ code, name: typedIdentity().name }]);

/** @param {Invitation} invitation @param {Sit} sit */
const watchButton = (invitation, sit) => button({}, watching(invitation, sit), t("join.watch"));

/** @param {Invitation} invitation @param {Sit} sit */
function newcomer(invitation, sit) {
  const { code, phase, free_seats } = invitation;
  if (free_seats <= 0 && !mayHaveSat(code)) {
    const form = guestForm([nameField()], t("join.watch"), watching(invitation, sit));
    return [h("p", {}, errorText("table_full")), form];
  }
  return [
    phase !== "lobby" && h("p", {}, t(phase === "playing" ? "join.late" : "join.between")),
    identityForm(t("join.sit"), joining(invitation, sit)),
    watchButton(invitation, sit),
  ];
}

/** @param {Invitation} invitation @param {Held[]} held @param {Sit} sit */
function claims(invitation, held, sit) {
  // In a lobby nearly everyone is new, and a child would tap a grandparent's face.
  const look = invitation.phase === "lobby" ? "link" : "button";
  const buttons = invitation.players
    .filter(({ id }) => !held.some(({ player }) => player?.id === id))
    .map((player) => claimButton(invitation.code, player, sit, look));
  const row = h("div", { class: "row" }, buttons);
  return (
    buttons.length > 0 && h("section", { class: "seated" }, h("h2", {}, t("claim.title")), row)
  );
}

/** @param {Invitation} invitation @param {Held[]} held @param {Sit} sit */
function joinOptions(invitation, held, sit) {
  const { phase, free_seats, players } = invitation;
  const isChild =
    styleOf(invitation).isWordless && phase === "lobby" && free_seats > 0 && !held.length;
  const seated = claims(invitation, held, sit);
  if (!isChild) {
    const isAmongOthers = seated || held.length > 0;
    const heading =
      isAmongOthers && h("h2", { class: "divider" }, t(held.length ? "join.other" : "join.new"));
    return [seated, heading, ...newcomer(invitation, sit)];
  }
  const others = forGrownUps(nameField(), seated, watchButton(invitation, sit));
  return [playerFaces(players), littleForm(joining(invitation, sit)), others];
}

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
    const ways = isOpen ? joinOptions(answer, held, sit) : h("p", {}, errorText(answer));
    return page(
      isOpen ? titleOf(answer) : t("friends"),
      h("div", { class: "stack", mount }, returns(held, sit), ways),
    );
  });
}
