// The result: who won, everyone's books, and why the game ended.

import { keyFor } from "../../cards/kinds.js";
import { packOf } from "../../cards/pack.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { face, icon, nameTag, picture } from "../../shell/ui/art.js";
import { link } from "../../shell/ui/buttons.js";
import { focusOn } from "../../shell/ui/focus.js";
import { asPlayed } from "../model/scene.js";
import { nameOf, verdict } from "../model/sentences.js";
import { offlineText } from "../model/status.js";
import { liveFace } from "./live-face.js";
import { renderBooks } from "./seat.js";

/** @import { Outcome, SeatView, View } from "../../shell/lib/protocol.js" */
/** @import { TableState } from "../model/table.js" */
/** @import { TableMode } from "./game.js" */

/** Under the standings of more players than this, or of whole words, the next game would be out of sight. */
const MOST_ABOVE_BUTTONS = 4;
const PIECES = 24;
const CONFETTI = h(
  "div",
  { class: "confetti", "aria-hidden": true },
  Array.from({ length: PIECES }, (_, index) =>
    h("i", { style: { "--along": index / PIECES, "--chance": Math.random() } }),
  ),
);

/** @param {SeatView} seat */
const tallyText = ({ wins, total_books = 0 }) =>
  t("wins.tally", {
    wins: t("count.wins", { count: wins }),
    books: t("count.books", { count: total_books }),
  });

/** @param {View} now @param {number[]} winners */
function standings(now, winners) {
  const view = asPlayed(now);
  const ranked = [...view.seats.entries()].sort(([, a], [, b]) => b.books.length - a.books.length);
  const amongFriends = view.mode === "friends";
  // After a first game it would only repeat the result.
  const hasTally =
    amongFriends && now.seats.some((seat) => (seat.total_books ?? 0) > seat.books.length);
  const rows = ranked.map(([index, seat]) =>
    h(
      "li",
      { "data-winner": winners.includes(index) },
      face(seat.face),
      h(
        "div",
        {},
        nameTag(nameOf(view, index)),
        // The tally is that of whoever has the seat now.
        hasTally && seat.id === now.seats[index].id && h("small", {}, tallyText(seat)),
        amongFriends &&
          seat.rematch &&
          h("small", { class: "ready" }, icon("check"), t("result.ready")),
        renderBooks(view, seat.books),
      ),
      winners.includes(index) && icon("cup"),
      h("b", {}, t("count.books", { count: seat.books.length })),
    ),
  );
  return h("ol", { class: "list standings" }, rows);
}

/** The winners, crowned, with fish leaping for joy. @param {View} scene @param {number[]} winners */
function podium(scene, winners) {
  const fish = picture("cards", "fish", "leaper");
  const crowned = winners.map((seat) =>
    h("span", {}, picture("pond", "crown", "crown"), liveFace(scene.seats[seat].face, "cheer")),
  );
  return h("div", { class: "podium", dir: "ltr" }, fish, crowned, fish);
}

/** @param {TableState} state @param {TableMode} mode */
export function renderResult(state, mode) {
  const [scene, { connection }] = [asPlayed(state.scene), state];
  const { winners, reason } = /** @type {Outcome} */ (scene.result);
  const all = scene.seats.flatMap((seat) => seat.books).length;
  // Among friends this tab must stay, or the rematch would be dealt without its player.
  const target = scene.mode === "friends" && "_blank";
  const [ranking, next] = [
    standings(state.scene, winners),
    [
      !connection.isOnline && h("p", { class: "notice" }, offlineText(connection)),
      ...mode.afterGame(state),
    ],
  ];
  const panel = h(
    "div",
    { class: "panel" },
    h(
      "div",
      { class: "headline" },
      podium(scene, winners),
      h("h2", { "data-rest": true, mount: focusOn }, verdict(scene, winners)),
      h("p", {}, t(keyFor(packOf(scene).kind, `result.${reason}`), { all })),
    ),
    scene.seats.length > MOST_ABOVE_BUTTONS || packOf(scene).look === "words"
      ? [...next, ranking]
      : [ranking, ...next],
    !scene.class_code && link({ class: "link", target }, `r/${scene.game}`, t("result.replay")),
  );
  return h("section", { class: "result" }, panel, winners.includes(scene.you ?? -1) && CONFETTI);
}
