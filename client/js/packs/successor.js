// What a table should deal in place of a pack that has been edited or deleted on this device.

import { kindOf } from "../cards/kinds.js";
import { mostSeats } from "../cards/pack.js";
import { READY_MADE, rulesAfter } from "./choices.js";
import { keptAs, keptPack } from "./own.js";
import { formerIdOf } from "./revisions.js";

/** @import { Copy } from "./revisions.js" */

/**
 * Undefined if the pack is as it was. The usual cards, if it is gone or has become too small.
 * @param {Copy} table Its pack and rules.
 * @param {number} seats The fewest that it needs.
 */
export function successorOf(table, seats) {
  const id = formerIdOf(table);
  if (id === undefined || keptAs(table)) return undefined;
  const edited = keptPack(id);
  if (edited && seats <= mostSeats(edited.pack)) {
    const rules = rulesAfter(table.rules, edited);
    // An edit leaves Recall as it was switched at the table.
    if (kindOf(table.rules).allowsRecall && kindOf(rules).allowsRecall)
      rules.recall = Boolean(table.rules.recall);
    return { pack: edited.pack, rules };
  }
  return { pack: {}, rules: rulesAfter(table.rules, READY_MADE.cards) };
}
