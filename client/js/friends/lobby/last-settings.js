// The settings that this device last chose as a host, which its next table starts with.

import { asObject, load, save } from "../../shell/device/storage.js";
import { FRIENDS_RULES } from "../../shell/lib/options.js";

/** @import { NewTable, Options } from "../../shell/lib/protocol.js" */

export const USUAL_SETTINGS = { seats: 4, rules: FRIENDS_RULES };

/** Unchecked: the server is their judge. @returns {NewTable} */
export const lastSettings = () => ({ ...USUAL_SETTINGS, ...asObject(load("hosted").options) });

/** @param {Options} options */
export const keepSettings = (options) => save("hosted", { options });

/** @param {Options} options */
const lessWords = (options) => JSON.stringify({ ...options, pack: { ...options.pack, words: 0 } });

/** Most views leave a pack's words out, which is no change. @param {Options} before @param {Options} after */
export function isChanged(before, after) {
  const [old, words] = [before, after].map(({ pack }) => JSON.stringify(pack?.words));
  return lessWords(before) !== lessWords(after) || (words !== undefined && words !== old);
}
