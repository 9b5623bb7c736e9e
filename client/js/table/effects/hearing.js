// Whether to sound and to speak, and the taps that let a browser do so.

import { prefs } from "../../shell/device/prefs.js";
import { loadPart } from "../../shell/net/parts.js";
import { codeOf } from "../../shell/net/refusal.js";
import { hearingAt } from "../model/hearing.js";
import { table } from "../model/table.js";

export const hearing = () => hearingAt(prefs.now, table.now.connection.view);

/** A control marked `data-sounds` leads to a table for little ones. @param {Event} event */
export const leadsToSound = ({ target }) =>
  prefs.now.littleSound && target instanceof Element && target.closest("[data-sounds]") !== null;

/** @type {Promise<any> | undefined} */
let loading;

/** A game goes on in silence if that part does not come. @param {(sound: any) => void} use */
export function withSound(use) {
  loading ??= loadPart("sound");
  loading.then(use, codeOf);
}
