// Between games. The server drops a vote with its socket, so a fresh one is sent again.

import { load, save } from "../../shell/device/storage.js";
import { t } from "../../shell/lib/i18n.js";
import { h } from "../../shell/lib/nodes.js";
import { namesOf } from "../../shell/lib/table-status.js";
import { icon } from "../../shell/ui/art.js";
import { button } from "../../shell/ui/buttons.js";
import { playersIn } from "../people/roles.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { Seen } from "../../table/model/table.js" */
/** @import { Party } from "../shared-device/session.js" */

const FRESH_MS = 60_000;

/** Whether this tab voted, only just now, to follow this game. @param {View} view */
export function hasFreshVote({ phase, game }) {
  const vote = load("vote", "sessionStorage");
  const age = Date.now() - vote.at;
  return phase === "over" && vote.game === game && age >= 0 && age < FRESH_MS;
}

/** One tap votes for everyone on the device. @param {View} view @param {Party} party */
export function rematchButton({ seats, game }, party) {
  const own = seats.filter(({ id }) => party.ids.includes(id));
  const hasVoted = own.every(({ rematch }) => rematch);
  function vote() {
    if (party.send({ type: "rematch" })) save("vote", { game, at: Date.now() }, "sessionStorage");
  }
  const attributes = { key: "rematch", class: "button primary", "aria-disabled": hasVoted };
  return (
    own.length > 0 &&
    button(
      attributes,
      vote,
      icon(hasVoted ? "check" : "again"),
      t(hasVoted ? "rematch.waiting" : "rematch"),
    )
  );
}

/** @param {Seen} seen */
export function dealNotice({ view, secondsLeft }) {
  if (view.deal_in === undefined) return undefined;
  const names = namesOf(playersIn(view).filter(({ away }) => away));
  const text = t("rematch.soon", { names, seconds: secondsLeft });
  return h("p", { key: "deal", class: "notice" }, h("span", { role: "timer" }, text));
}
