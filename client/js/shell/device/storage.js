// Versioned values in the browser's storage, which may be blocked, full or damaged.

import { redraw } from "../lib/state.js";

const FORMAT = 1;
/** Values that may name a later `format` of their own. @type {Record<string, number>} */
const NEWEST = { packs: 2 };

/** @typedef {(stored: Record<string, any>) => Record<string, unknown>} Change */
/** @typedef {"localStorage" | "sessionStorage"} Area */

/** The changes that the browser would not keep, until the page closes. @type {Map<string, Change[]>} */
const unsaved = new Map();

/** @param {unknown} value @returns {Record<string, any>} */
export const asObject = (value) =>
  value && typeof value === "object" && !Array.isArray(value) ? value : {};

/** @param {unknown} value @returns {any[]} */
export const asList = (value) => (Array.isArray(value) ? value : []);

/** @param {unknown} value */
export const isCount = (value) => Number.isSafeInteger(value) && Number(value) >= 0;

/** @param {unknown} value */
export const isTime = (value) => isCount(value) && !Number.isNaN(new Date(Number(value)).getTime());

/** @param {string} name @param {Area} area */
function read(name, area) {
  try {
    return asObject(JSON.parse(window[area].getItem(`gofish.${name}`) ?? "{}"));
  } catch {
    return {};
  }
}

/**
 * The stored object, or an empty one. Callers check each field that they use.
 * @param {string} name
 * @param {Area} [area]
 * @returns {Record<string, any>}
 */
export function load(name, area = "localStorage") {
  const stored = read(name, area);
  const changes = unsaved.get(name) ?? [];
  const isKnown = [FORMAT, NEWEST[name] ?? FORMAT].includes(stored.format);
  return changes.reduce((value, change) => change(value), isKnown ? stored : {});
}

/**
 * Returns whether the browser kept the change. If not, this page goes on making it to whatever is
 * stored, so that what other tabs store meanwhile is neither hidden nor overwritten.
 * @param {string} name
 * @param {Change} change
 * @param {Area} [area]
 */
export function update(name, change, area = "localStorage") {
  unsaved.set(name, [...(unsaved.get(name) ?? []), change]);
  // Screens are drawn from what is stored, as they are from the state.
  redraw();
  // What a newer version wrote is left for that version.
  if (read(name, area).format > (NEWEST[name] ?? FORMAT)) return false;
  const value = load(name, area);
  const text = JSON.stringify({ ...value, format: value.format ?? FORMAT });
  try {
    window[area].setItem(`gofish.${name}`, text);
  } catch {
    return false;
  }
  unsaved.delete(name);
  return true;
}

/**
 * Returns whether the browser kept it. If not, it lasts until the page closes.
 * @param {string} name
 * @param {Record<string, unknown>} value
 * @param {Area} [area]
 */
export function save(name, value, area) {
  const text = JSON.stringify(value);
  unsaved.delete(name);
  return update(name, () => JSON.parse(text), area);
}

/** Whether the browser would not keep it. @param {string} name */
export const isUnsaved = (name) => unsaved.has(name);
