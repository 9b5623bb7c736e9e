// The earlier versions of this device's packs, so that a table's copy of one can be recognised.

import { asList, load, save } from "../shell/device/storage.js";
import { essenceOf } from "./choices.js";

/** @typedef {Parameters<typeof essenceOf>[0]} Copy */

const REMEMBERED = 200;

/** FNV-1a, so that a deleted pack's words are not kept. @param {Copy} choice */
const fingerprintOf = (choice) =>
  new TextEncoder()
    .encode(essenceOf(choice))
    .reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);

/** The latest first. */
const oldVersions = () => asList(load("revisions").list);

/** @param {{id: string, choice: Copy}} kept As it was before it was edited or deleted. */
export function noteOldVersion({ id, choice }) {
  const list = [{ id, fingerprint: fingerprintOf(choice) }, ...oldVersions()];
  save("revisions", { list: list.slice(0, REMEMBERED) });
}

/** Of the kept pack that once was this one, if any was. @param {Copy} choice @returns {string | undefined} */
export function formerIdOf(choice) {
  const fingerprint = fingerprintOf(choice);
  return oldVersions().find((old) => old?.fingerprint === fingerprint)?.id;
}
