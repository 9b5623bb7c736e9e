// A game: the last ask above, and everyone's books below. The cards fly between the same marks
// as on the usual board.

import { chipOf } from "../cards/looks.js";
import { packName } from "../cards/names.js";
import { packOf } from "../cards/pack.js";
import { codeTag, inviteQr } from "../friends/lobby/invite.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { face, nameTag, picture, SCENERY } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { extras } from "../table/effects/extras.js";
import { byAsk } from "../table/model/log.js";
import { conditionOf, narrateEntry, phraseText } from "../table/model/sentences.js";
import { captionOf, countdownOf, noticeOf } from "../table/model/status.js";
import { faceAt } from "../table/ui/live-face.js";
import { renderMoment, renderPile } from "../table/ui/pond.js";
import { booksOnShow, isAhead, renderBooks } from "../table/ui/seat.js";
import { address } from "./joining.js";

/** @import { DeviceSession } from "../friends/shared-device/session.js" */
/** @import { TableState } from "../table/model/table.js" */

/** @param {TableState} state */
function lastAsk(state) {
  const { scene, view, log, isAnimating } = state;
  // With no aids, the table plays from memory, so an ask shows only while it is being made.
  const entries = view.options.aids || isAnimating ? byAsk(log) : [];
  const first = entries.at(-1)?.[0];
  const [question, ...outcome] = narrateEntry(scene, entries, entries.length - 1);
  const awaited = scene.waiting && !isAnimating && captionOf(state);
  const faceOf = (/** @type {number} */ seat) => face(scene.seats[seat].face);
  const pictured = first?.type === "ask" && [
    faceOf(first.seat),
    chipOf(packOf(scene), first.rank, first.suits?.[0]),
    faceOf(first.target),
  ];
  return h(
    "div",
    { class: "last-ask", "data-rest": true },
    pictured && h("div", { class: "pictured-ask" }, pictured),
    h("p", { class: "question" }, question),
    h("p", { class: "outcome" }, outcome.join(" "), " ", awaited),
  );
}

/** @param {TableState} state @param {DeviceSession} session */
function notices(state, session) {
  const { view } = state;
  const text =
    noticeOf(state) || countdownOf(state) || (view.unattended && t("watching.unattended"));
  const resume = () => session.send({ type: "resume" });
  return h(
    "div",
    { class: "notices" },
    text && h("p", { class: "notice" }, text),
    view.paused && view.hosting && button({ class: "button primary" }, resume, t("resume")),
  );
}

/** @param {TableState} state @param {number} index */
function seatPanel(state, index) {
  const { scene, bubbles } = state;
  const seat = scene.seats[index];
  const said = bubbles.flatMap(({ seat: from, event }) =>
    from === index && event.type === "say" ? phraseText(event.phrase) : [],
  );
  const attributes = {
    key: index,
    "data-seat": index,
    "data-turn": scene.turn === index,
    "data-dim": Boolean(seat.out || seat.away),
  };
  return h(
    "li",
    attributes,
    isAhead(scene, index) && picture("pond", "crown", "crown"),
    h("span", { class: "portrait" }, faceAt(state, index)),
    h(
      "div",
      { class: "sitter" },
      nameTag(seat.name),
      h("small", {}, conditionOf(seat) || t("count.cards", { count: seat.cards })),
      scene.turn === index && h("span", { class: "unseen" }, t("seat.turn")),
    ),
    renderBooks(
      scene,
      seat.books,
      h("b", { class: "points" }, t("count.books", { count: seat.books.length })),
      [...booksOnShow(scene, seat.books)].reverse(),
    ),
    said.map((text) => h("p", { class: "said" }, text)),
  );
}

/** @param {TableState} state @param {DeviceSession} session */
export function play(state, session) {
  const [{ pile, seats }, { code }] = [state.scene, session.ticket];
  const correction = extras.now.parts.recall?.correctionIn(state);
  return h(
    "div",
    { class: "arena", "data-look": packOf(state.scene).look },
    SCENERY,
    renderPile(pile),
    h("div", { class: "middle" }, correction || lastAsk(state), notices(state, session)),
    h("div", { class: "corner" }, !state.view.locked && [inviteQr(code), codeTag(code)]),
    h(
      "div",
      { class: "signboard" },
      h("bdi", {}, packName(packOf(state.scene))),
      !state.view.locked && address(code),
    ),
    h("div", { class: "spotlight" }),
    h("div", { class: "limelight" }, renderMoment(state)),
    h(
      "ul",
      { class: "places" },
      seats.map((_, index) => seatPanel(state, index)),
    ),
  );
}
