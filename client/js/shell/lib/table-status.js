// What is worth knowing about a table before going back to it.

import { isolate, listOf, t } from "./i18n.js";

/** @import { Glance } from "./protocol.js" */

/** @param {{name: string}[]} players */
export const namesOf = (players) => listOf(players.map(({ name }) => isolate(name)));

/** @param {Glance[]} glances One for each of this device's seats at the table. */
export function statusOf(glances) {
  const [{ players, turn, paused }] = glances;
  const own = glances.map(({ me }) => me);
  const due = players.find(({ seat, id }) => seat === turn && !paused && own.includes(id));
  const there = players.filter(({ id, away }) => !away && !own.includes(id));
  const turnText =
    due && (own.length > 1 ? t("tables.turn", { name: isolate(due.name) }) : t("tables.turn.you"));
  const areAllHere = own.length > 1 && own.length === players.length;
  const nobody = areAllHere ? "" : t("tables.empty");
  return {
    turn: turnText ?? "",
    company: there.length ? t("tables.there", { names: namesOf(there) }) : nobody,
  };
}
