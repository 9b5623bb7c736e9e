// The ways to say that a place at the table is already one's own.

import { h } from "../../shell/lib/dom.js";
import { isolate, t } from "../../shell/lib/i18n.js";
import { face } from "../../shell/ui/art.js";
import { button } from "../../shell/ui/buttons.js";
import { closeSheet, openSheet } from "../../shell/ui/sheets.js";

/**
 * @typedef {{id: string, name: string, face?: string}} Owner
 * @typedef {(owner: Owner) => unknown} Claim
 */

/** @param {Owner} owner @param {Claim} claim @param {string} look */
const claimButton = (owner, claim, look) =>
  button(
    { key: owner.id, class: look },
    () => claim(owner),
    look !== "link" && owner.face && face(owner.face),
    t("claim.iAm", { name: isolate(owner.name) }),
  );

/** @param {Owner[]} owners @param {Claim} claim @param {string} phase The table's. */
export function claimButtons(owners, claim, phase) {
  // In a lobby nearly everyone is new, and a child would tap a grandparent's face.
  const look = phase === "lobby" ? "link" : "button";
  const buttons = owners.map((owner) => claimButton(owner, claim, look));
  const [heading, row] = [h("h2", {}, t("claim.title")), h("div", { class: "row" }, buttons)];
  return owners.length > 0 && h("section", { class: "seated" }, heading, row);
}

/** @param {string} name */
const plainly = (name) => name.trim().normalize("NFKC").toLowerCase();

/**
 * Someone who types a name that has a place already is asked whether it is theirs.
 * @param {string} name
 * @param {Owner[]} owners
 * @param {Claim} claim
 * @param {() => unknown} join
 */
export function joinOrClaim(name, owners, claim, join) {
  const namesake = owners.find((owner) => plainly(owner.name) === plainly(name));
  if (!namesake) return void join();
  function joinAnyway() {
    closeSheet();
    join();
  }
  openSheet(() => ({
    title: t("claim.title"),
    body: [
      h("p", {}, t("claim.namesake", { name: isolate(namesake.name) })),
      claimButton(namesake, claim, "button primary"),
      button({}, joinAnyway, t("claim.notMe")),
    ],
  }));
}
