// The unfinished games that the first screen offers beside the usual one, daily deals among them.

import { packName } from "../cards/names.js";
import { packFrom } from "../cards/pack.js";
import { today } from "../shell/device/recent.js";
import { deviceTickets, forget } from "../shell/device/tickets.js";
import { sit } from "../shell/home/first-screen.js";
import { h } from "../shell/lib/dom.js";
import { hasMessage, t } from "../shell/lib/i18n.js";
import { glanceOr } from "../shell/net/seats.js";
import { icon } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { navigate } from "../shell/ui/navigation.js";
import { openSheet } from "../shell/ui/sheets.js";
import { begunDays, dropLostTry } from "./daily-results.js";
import { dateText } from "./figures.js";

/** @import { Ticket } from "../shell/device/tickets.js" */
/** @import { Child } from "../shell/lib/dom.js" */

/**
 * @typedef {{kind: string, ticket: Ticket, mark: Child, name: string, detail: string,
 *   open: () => void, onGone: () => unknown}} Offer
 */

/** As many as a phone has room for. The rest are in a sheet. */
const MOST_SHOWN = 2;

/** @param {[date: string, ticket: Ticket]} day @returns {Offer} */
const dailyOffer = ([date, ticket]) => ({
  kind: "daily",
  ticket,
  mark: h("span", { class: "leaf", "aria-hidden": true }, String(Number(date.slice(-2)))),
  name: t("daily"),
  detail: dateText(date, { day: "numeric", month: "short" }),
  open: () => navigate(`daily/${date}`),
  onGone: () => dropLostTry(date, ticket),
});

/** An earlier release kept no label. @param {Ticket} ticket @returns {Offer} */
function gameOffer(ticket) {
  const { kind = "classic", level, books, pack } = ticket.label ?? {};
  const usual = hasMessage(`level.${level}`) ? t(`level.${level}`) : t("title");
  const own = kind === "pack" && packName(packFrom(/** @type {object} */ (pack ?? {}), {}));
  return {
    kind,
    ticket,
    mark: icon(kind === "little" ? "duck" : own ? "cards" : "play"),
    name: kind === "little" ? t("little") : String(own || usual),
    detail: books ? t("count.books", { count: books }) : "",
    open: () => sit(ticket),
    onGone: () => forget(ticket),
  };
}

/** The latest of each kind comes before the second of any. @param {Ticket[]} tickets */
function offersFor(tickets) {
  // Today's deal has a button of its own.
  const days = Object.entries(begunDays())
    .filter(([date]) => date !== today())
    .sort(([one], [other]) => (one < other ? 1 : -1));
  const all = [...days.map(dailyOffer), ...tickets.map(gameOffer)];
  const latest = all.filter((offer) => offer === all.find(({ kind }) => kind === offer.kind));
  return [...new Set([...latest, ...all])];
}

/** A game that has expired goes as soon as the server says so. @param {Offer} offer */
const offerButton = ({ ticket, mark, name, detail, open, onGone }) =>
  button(
    {
      key: ticket.code,
      class: "button resume",
      // Sound may start only from a tap.
      "data-sounds": ticket.label?.kind === "little",
      mount: () => glanceOr(ticket, onGone),
    },
    open,
    mark,
    h(
      "span",
      {},
      h("bdi", { class: "name" }, name),
      " ",
      h("small", { class: "name" }, [t("continue"), detail].filter(Boolean).join(" · ")),
    ),
  );

/** @param {Ticket[]} tickets */
export function otherGames(tickets) {
  const offers = offersFor(tickets);
  const stillHeld = () =>
    tickets.filter(({ code }) => deviceTickets("classic").some((held) => held.code === code));
  const more = offers.length - MOST_SHOWN;
  const openAll = () =>
    openSheet(() => ({
      title: t("unfinished"),
      body: [h("div", { class: "list" }, offersFor(stillHeld()).map(offerButton))],
    }));
  return h(
    "div",
    { class: "resumes", role: "group", "aria-label": t("unfinished") },
    offers.slice(0, MOST_SHOWN).map(offerButton),
    more > 0 &&
      button({ "aria-label": `+${more} ${t("unfinished")}`, dir: "ltr" }, openAll, `+${more}`),
  );
}
