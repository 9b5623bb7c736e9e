// Versioned values in the browser's storage, which may be blocked, full or damaged.

import { touch } from "../lib/state.js";

const FORMAT = 1;

/** Holds what the browser would not, until the page closes. @type {Map<string, string>} */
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

/** @param {() => string | null} read */
function parse(read) {
  try {
    return asObject(JSON.parse(read() ?? "{}"));
  } catch {
    return {};
  }
}

/**
 * The stored object, or an empty one. Callers check each field that they use.
 * @param {string} name
 * @param {"localStorage" | "sessionStorage"} [area]
 */
export function load(name, area = "localStorage") {
  const stored = parse(() => unsaved.get(name) ?? window[area].getItem(`gofish.${name}`));
  return stored.format === FORMAT ? stored : {};
}

/**
 * @param {string} name
 * @param {Record<string, unknown>} value
 * @param {"localStorage" | "sessionStorage"} [area]
 */
export function save(name, value, area = "localStorage") {
  const text = JSON.stringify({ ...value, format: FORMAT });
  unsaved.set(name, text);
  // Screens are drawn from what is stored, as they are from the state.
  touch();
  // What a newer version wrote is left for that version.
  if (parse(() => window[area].getItem(`gofish.${name}`)).format > FORMAT) return;
  try {
    window[area].setItem(`gofish.${name}`, text);
    unsaved.delete(name);
  } catch {
    // Play goes on from `unsaved`.
  }
}

/** Whether the browser would not keep it. @param {string} name */
export const isUnsaved = (name) => unsaved.has(name);
