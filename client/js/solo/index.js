// The classic table.

import {
  forget,
  offerOnArrival,
  remember,
  setTabTicket,
  tabTicket,
} from "../shell/device/tickets.js";
import { counter, counts } from "../shell/device/wins.js";
import { h } from "../shell/lib/dom.js";
import { errorText, t } from "../shell/lib/i18n.js";
import { upgradeIfStale } from "../shell/net/parts.js";
import { button, tool } from "../shell/ui/buttons.js";
import { toast } from "../shell/ui/messages.js";
import { goHome, putHomeBehind } from "../shell/ui/navigation.js";
import { show } from "../shell/ui/screen.js";
import { winsLine, withProgress } from "../shell/ui/wins.js";
import { connectSeat } from "../table/index.js";
import { table } from "../table/model/table.js";
import { gameScreen } from "../table/ui/game.js";
import { picker } from "../table/ui/picker.js";
import { guideTool, openSoloSettings, paceTool, soloError } from "./tools.js";

/** @import { GameLabel, Ticket } from "../shell/device/tickets.js" */
/** @import { View } from "../shell/lib/protocol.js" */
/** @import { Visit } from "../shell/ui/navigation.js" */
/** @import { Listener, Session } from "../table/net/session.js" */
/** @import { TableMode } from "../table/ui/game.js" */

const PLACE = "classic";

/** @param {Session} session @returns {TableMode} */
const modeFor = (session) => ({
  session,
  controls: picker(session),
  tools: ({ view }) => [
    tool("home", t("home"), goHome),
    guideTool(),
    paceTool(view, session, "pace"),
  ],
  openSettings: () => openSoloSettings(session),
  afterGame: ({ scene }) => [
    winsLine(scene.options.level, scene.seats.length - 1, counts(scene)),
    h(
      "div",
      { class: "row" },
      button({ class: "button primary" }, () => session.send({ type: "rematch" }), t("play.again")),
      button({}, goHome, t("play.change")),
    ),
    // Last, since it may come late and must not move the buttons.
    counts(scene) && withProgress(({ suggestion }) => suggestion(scene)),
  ],
});

/** @param {View} view @returns {GameLabel} */
const labelOf = ({ options, pack, seats, you }) => ({
  kind: options.little_ones ? "little" : pack ? "pack" : "classic",
  level: options.level,
  books: seats[you ?? 0].books.length,
  pack: pack && { art: pack.art, sets: pack.sets, title: pack.title },
});

/** Only an unfinished game is offered again; a result stays with its history entry. @param {Ticket} ticket @param {View} view */
function keepIfUnfinished(ticket, view) {
  if (view.result) forget(ticket);
  else remember(PLACE, { ...ticket, label: labelOf(view) });
  offerOnArrival(PLACE, view.result ? null : ticket);
}

/**
 * The table itself, which the daily deal shares.
 * @param {Ticket} ticket
 * @param {AbortSignal} signal
 * @param {Pick<Listener, "onState" | "onEnd"> & Partial<Pick<TableMode, "afterGame">>} hooks
 */
export function openSoloTable(ticket, signal, { onState, onEnd, ...changes }) {
  const session = connectSeat(ticket, signal, {
    onState(state) {
      onState(state);
      if (state.snapshot) upgradeIfStale();
      if (!table.now.scene) show(() => gameScreen(mode));
    },
    onEnd,
  });
  const mode = { ...modeFor(session), ...changes };
}

/** @param {Visit} visit */
export function openClassic({ signal }) {
  const ticket = /** @type {Ticket} */ (tabTicket(PLACE));
  setTabTicket(PLACE, ticket);
  putHomeBehind();
  const count = counter();
  openSoloTable(ticket, signal, {
    onState({ view, events }) {
      // Counted as it arrives, so that a reload during the last animation loses nothing.
      count(view, events);
      const isNews = events.some(({ type }) => type === "deal" || type === "book");
      if (view.result || isNews) keepIfUnfinished(ticket, view);
    },
    onEnd(code) {
      forget(ticket);
      setTabTicket(PLACE, null);
      goHome();
      toast(errorText(soloError(code)));
    },
  });
}
