// A name for a narrow seat. Cut at its end, it could read the same as a neighbour's.

/** About as many letters as the narrowest seat shows of a name that is cut. */
const ALWAYS_SHOWN = 4;

/** Accents stay with their letters. @param {string} name */
const lettersOf = (name) => name.match(/\P{M}\p{M}*/gu) ?? [];

/**
 * Leaves out letters that a long name shares with another: "Ale…er" beside "Ale…ra".
 * @param {string} name
 * @param {string[]} names All those at the table.
 * @param {number} room The most letters that are sure to fit.
 */
export function shortName(name, names, room) {
  const own = lettersOf(name);
  const differences = names
    .map(lettersOf)
    .map((other) => own.findIndex((letter, place) => letter !== other[place]))
    .filter((place) => place >= ALWAYS_SHOWN);
  const places = [...new Set(differences)].sort((a, b) => a - b);
  const last = places.pop();
  if (own.length <= room || last === undefined) return name;
  const start = own.slice(0, places.length ? 1 : ALWAYS_SHOWN - 1).join("");
  const middle = places.map((place) => own[place]).join("");
  return [start, middle, own.slice(last).join("").trim()].filter(Boolean).join("…");
}
