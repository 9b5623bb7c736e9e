// The friends tables where this device holds a seat, each one tap away.

import { load } from "../device/storage.js";
import { friendsTables, tableMarks } from "../device/tickets.js";
import { h } from "../lib/dom.js";
import { isolate, t } from "../lib/i18n.js";
import { slice } from "../lib/state.js";
import { namesOf, statusOf } from "../lib/table-status.js";
import { repeatWhileShown } from "../lib/time.js";
import { codeOf } from "../net/http.js";
import { loadPart } from "../net/parts.js";
import { glanceAt } from "../net/seats.js";
import { face, icon } from "../ui/art.js";
import { button } from "../ui/buttons.js";
import { navigate } from "../ui/navigation.js";

/** @import { Ticket } from "../device/tickets.js" */
/** @import { Glance } from "../lib/protocol.js" */

const REFRESH_MS = 10_000;
const MOST_FACES = 4;

/** By table code. */
const glances = slice("glances", /** @type {Record<string, Glance[]>} */ ({}));

/** @param {string} code */
async function refresh(code) {
  const answers = await Promise.all((friendsTables().get(code) ?? []).map(glanceAt));
  glances.set({ [code]: answers.flatMap((glance) => glance ?? []) });
}

/** Several seats that are not played together need a choice, which the invite page offers. @param {Ticket[]} tickets */
function goBack([first, ...rest]) {
  const isPlain = rest.every((ticket) => ticket.shared && first.shared);
  navigate(`t/${first.code}`, { [first.code]: isPlain ? first : null });
}

/** @param {string} code @param {Ticket[]} tickets */
function tableRow(code, tickets) {
  const known = glances.now[code] ?? [];
  const players = known[0]?.players ?? [];
  const [{ inClass, name = "" }] = tickets;
  const { turn = "", company = inClass ? isolate(name) : "…" } =
    known.length && !inClass ? statusOf(known) : {};
  function mount() {
    refresh(code);
    // A seat from before the cookie was kept, or one whose request for it was lost.
    if (!tableMarks(code).inCookie)
      loadPart("friends").then((friends) => friends.syncTickets(code), codeOf);
    return repeatWhileShown(() => refresh(code), REFRESH_MS);
  }
  const faces = players.slice(0, MOST_FACES).map((player) => face(player.face));
  return button(
    { key: code, class: "button table-row", mount },
    () => goBack(tickets),
    h("span", { class: "faces" }, faces.length ? faces : icon("people")),
    h(
      "span",
      { class: "about" },
      h(
        "b",
        { class: "name" },
        namesOf(players) || t(inClass ? "tables.class" : "tables.coded", { code }),
      ),
      h("small", {}, turn && h("mark", {}, turn), " ", company),
    ),
  );
}

const restoring = slice("restoring", { isOver: false });

/** The server's cookie says that there are tables, and what scripts store has no trace of one. */
const isErased = () =>
  !restoring.now.isOver &&
  !load("tickets").tables &&
  document.cookie.includes("gofish_has_tables=");

async function restore() {
  await loadPart("friends").then((friends) => friends.syncTables(), codeOf);
  restoring.set({ isOver: true });
}

/** It keeps a table's place, so that Play does not move when they come back. */
const AWAITED_ROW = h("div", { class: "button table-row", mount: restore }, "…");

/** The latest first. @param {number} [most] */
export function yourTables(most) {
  const rows = [...friendsTables()].slice(0, most).map((table) => tableRow(...table));
  if (!rows.length && isErased()) rows.push(AWAITED_ROW);
  return rows.length > 0 && h("section", { class: "list tables" }, h("h2", {}, t("tables")), rows);
}
