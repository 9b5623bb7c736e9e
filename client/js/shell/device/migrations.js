// Brings what an earlier release stored into today's form, as the page starts.

import { asList, asObject, isCount, isUnsaved, load, save } from "./storage.js";
import { markTable, tableMarks } from "./tickets.js";
import { idsIn, ownHistory, recordFor, TABLES } from "./wins.js";

/** @import { Batch } from "./wins.js" */

/** In 0.2.0, these cards made a table one for little ones. */
function migrateLastSettings() {
  const options = asObject(load("hosted").options);
  const { rules, pack, little_ones } = options;
  if (little_ones === undefined && rules?.pairs && pack?.art === "creatures" && pack.sets === 6)
    save("hosted", { options: { ...options, little_ones: true } });
}

/** 0.1.0 kept only totals, and 0.2.0 kept them too. What they have beyond the history joins it. */
function migrateTotals() {
  const { tables, counted } = load("records");
  if (!tables) return;
  const history = ownHistory();
  /** @type {Batch["totals"]} */
  const totals = {};
  for (const { level, computers, name } of TABLES) {
    const [old, known] = [asObject(tables[name]), recordFor(level, computers, history)];
    /** @param {"games" | "wins"} field */
    const extra = (field) => (isCount(old[field]) ? Math.max(0, old[field] - known[field]) : 0);
    const [games, best] = [extra("games"), isCount(old.best) ? old.best : 0];
    if (games) totals[name] = { games, wins: Math.min(games, extra("wins")), best };
  }
  if (Object.keys(totals).length) {
    const known = idsIn(history);
    const ids = asList(counted).filter((id) => typeof id === "string" && !known.has(id));
    // With no game to know it by, a batch is known by its figures.
    const batch = { games: ids.length ? ids : [JSON.stringify(totals)], totals };
    save("history", { ...history, batches: [...history.batches, batch] });
  }
  if (!isUnsaved("history")) save("records", {});
}

/** 0.2.0 marked each seat as shared, and a second tab could unmark some of a table's. */
function migrateSharedSeats() {
  for (const ticket of asList(load("tickets").list))
    if (ticket?.shared && tableMarks(ticket.code).shared === undefined)
      markTable(ticket.code, { shared: true });
}

export function migrate() {
  migrateSharedSeats();
  migrateTotals();
  migrateLastSettings();
}
