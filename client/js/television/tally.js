// Between games: who won, and the table's wins and books so far.

import { codeTag, inviteQr } from "../friends/lobby/invite.js";
import { packLabel } from "../friends/lobby/pack.js";
import { nextGame } from "../friends/table/mode.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { face, icon, nameTag } from "../shell/ui/art.js";
import { asPlayed } from "../table/model/scene.js";
import { verdict } from "../table/model/sentences.js";
import { offlineText } from "../table/model/status.js";
import { address, welcomeText } from "./joining.js";

/** @import { DeviceSession } from "../friends/shared-device/session.js" */
/** @import { SeatView } from "../shell/lib/protocol.js" */
/** @import { TableState } from "../table/model/table.js" */

const COLUMNS = ["player", "television.game", "television.wins", "television.books"];

/** The tally is that of whoever has the seat now. @param {SeatView} seat @param {boolean} hasWon @param {SeatView} now */
const row = (seat, hasWon, now) =>
  h(
    "tr",
    { "data-winner": hasWon },
    h(
      "th",
      { scope: "row" },
      h(
        "div",
        {},
        face(seat.face),
        nameTag(seat.name),
        hasWon && icon("cup"),
        seat.rematch && h("small", {}, icon("check"), t("result.ready")),
      ),
    ),
    h("td", {}, String(seat.books.length)),
    [now.wins, now.total_books].map((count) => h("td", {}, now.id === seat.id ? `${count}` : "–")),
  );

/** @param {TableState} state @param {DeviceSession} session */
export function tally(state, session) {
  const [scene, { code }] = [asPlayed(state.scene), session.ticket];
  const winners = scene.result?.winners ?? [];
  const rows = [...scene.seats.entries()]
    .sort(([, a], [, b]) => b.books.length - a.books.length)
    .map(([index, seat]) => row(seat, winners.includes(index), state.scene.seats[index]));
  const headings = COLUMNS.map((key) => h("th", { scope: "col" }, t(key)));
  return h(
    "div",
    { class: "tally" },
    h(
      "section",
      { class: "panel" },
      h("h2", { "data-rest": true }, verdict(scene, winners)),
      h("table", {}, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, rows)),
    ),
    h(
      "section",
      { class: "panel joining" },
      h("b", {}, welcomeText(state.view)),
      !scene.locked && [inviteQr(code), codeTag(code), address(code)],
      packLabel(state.view.options),
      !state.connection.isOnline && h("p", { class: "notice" }, offlineText(state.connection)),
      nextGame(state, session),
    ),
  );
}
