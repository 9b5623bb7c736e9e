// Finds the newcomers who may be absent pupils on new devices.

/** @import { PupilRow } from "../shell/lib/protocol.js" */

/** In a shorter name, one letter more or less makes another name. */
const SHORTEST_MISTYPED = 5;

/** Without case, accents or punctuation. @param {string} name */
const wordsIn = (name) =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .split(/[\s\p{P}]+/u)
    .filter(Boolean);

/** By one letter that is added, dropped or changed. @param {string} one @param {string} other */
function differByALetter(one, other) {
  const at = [...one].findIndex((letter, index) => letter !== other[index]);
  const [rest, otherRest] = [one, other].map((text) => text.slice(at < 0 ? one.length : at));
  const isOneEdit =
    rest.slice(1) === otherRest.slice(1) ||
    rest.slice(1) === otherRest ||
    rest === otherRest.slice(1);
  return isOneEdit && !/\d/.test(`${rest[0]}${otherRest[0]}`);
}

/** The server puts a number after a name that is taken, so "Ana 2" begins as "Ana" does. @param {string} one @param {string} other */
export function looksLike(one, other) {
  const [shorter, longer] = [wordsIn(one), wordsIn(other)].sort((a, b) => a.length - b.length);
  if (shorter.length && shorter.every((word, index) => word === longer[index])) return true;
  const [first, second] = [shorter.join(""), longer.join("")];
  const isLong = Math.max(first.length, second.length) >= SHORTEST_MISTYPED;
  return isLong && differByALetter(first, second);
}

/** @param {PupilRow[]} pupils In the order of their joining. */
export const lookalikesIn = (pupils) =>
  pupils.flatMap((absent, index) =>
    pupils
      .slice(index + 1)
      .filter((newcomer) => absent.away && !newcomer.away && looksLike(absent.name, newcomer.name))
      .map((newcomer) => ({ absent, newcomer })),
  );
