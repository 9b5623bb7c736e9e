// Loads the parts that only some tables need, as soon as a table is seen to need them.

import { slice, watch } from "../../shell/lib/state.js";
import { codeOf } from "../../shell/net/http.js";
import { loadPart } from "../../shell/net/parts.js";
import { table } from "../model/table.js";

/** @import { View } from "../../shell/lib/protocol.js" */

/** What each exports, by its name, and the code of a failure to load one. */
export const extras = slice("extras", {
  parts: /** @type {Record<string, any>} */ ({}),
  failure: "",
});

/** For the game on the table, or the next. @param {View} view */
export const extrasFor = ({ options, pack, played_rules }) => [
  ...([pack, options.pack].some((one) => one?.art === "words") ? ["word-table"] : []),
  ...(options.rules.recall || played_rules?.recall ? ["recall"] : []),
];

/** @param {AbortSignal} signal */
export function startExtras(signal) {
  extras.reset();
  const begun = new Set();
  /** @param {string} name */
  async function load(name) {
    begun.add(name);
    try {
      const part = await loadPart(name);
      if (signal.aborted) return;
      part.start?.(signal);
      extras.set({ parts: { ...extras.now.parts, [name]: part } });
    } catch (error) {
      if (!signal.aborted) extras.set({ failure: codeOf(error) });
    }
  }
  watch(() => {
    const { view } = table.now.connection;
    for (const name of view ? extrasFor(view) : []) if (!begun.has(name)) load(name);
  }, signal);
}
