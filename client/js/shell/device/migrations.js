// Brings what an earlier release stored into today's form, as the page starts.

import { asObject, load, save } from "./storage.js";

/** In 0.2.0, these cards made a table one for little ones. */
function migrateLastSettings() {
  const options = asObject(load("hosted").options);
  const { rules, pack, little_ones } = options;
  if (little_ones === undefined && rules?.pairs && pack?.art === "creatures" && pack.sets === 6)
    save("hosted", { options: { ...options, little_ones: true } });
}

export function migrate() {
  migrateLastSettings();
}
