// A pupil's page follows the class: to each round's table, and back to wait for the next.

import { watch } from "../shell/lib/state.js";
import { pupilsView } from "./connection.js";
import { sitAtTable } from "./pupils-table.js";
import { showWaitingPage } from "./waiting-page.js";

/** @import { Ticket } from "../shell/device/tickets.js" */

/** A table that has ended says so a moment before the class does. */
const RETRY_MS = 3000;

/** @param {Ticket} ticket @param {AbortSignal} signal */
export function followRounds(ticket, signal) {
  let stage = new AbortController();
  /** @type {string | null | undefined} */
  let shown;
  let ended = "";

  /** @param {string} code */
  function onEnd(code) {
    ended = code;
    follow();
    setTimeout(() => {
      if (ended === code) ended = "";
      if (!signal.aborted) follow();
    }, RETRY_MS);
  }

  function follow() {
    const { table } = pupilsView();
    const code = table === ended ? null : table;
    if (code === shown) return;
    shown = code;
    stage.abort();
    stage = new AbortController();
    if (code) sitAtTable({ code, token: ticket.token }, stage.signal, () => onEnd(code));
    else showWaitingPage(stage.signal);
  }

  signal.addEventListener("abort", () => stage.abort());
  watch(follow, signal);
  follow();
}
