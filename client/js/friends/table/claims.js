// A claim on a seat. Its picture shows on both screens, so that one claim cannot pass for another.

import { h } from "../../shell/lib/dom.js";
import { isolate, t } from "../../shell/lib/i18n.js";
import { picture } from "../../shell/ui/art.js";
import { button } from "../../shell/ui/buttons.js";
import { onlookersAs } from "../people/roles.js";

/** @import { Child } from "../../shell/lib/dom.js" */
/** @import { Onlooker, View } from "../../shell/lib/protocol.js" */
/** @import { DeviceSession } from "../shared-device/session.js" */

/** @param {Onlooker} claim @param {string} text @param {Child} [answers] */
function prompt({ id, picture: rank }, text, answers) {
  const [creature] = t(`creature.${rank}`).split("|");
  const token = h("p", { class: "token" }, picture("creatures", `rank-${rank}`, ""), creature);
  return h("div", { key: id, class: "panel" }, token, h("p", {}, text), answers);
}

/** @param {View} view @param {DeviceSession} session @param {Onlooker} claim */
function promptFor(view, session, claim) {
  const name = isolate(claim.name);
  if (claim.id === view.me) return prompt(claim, t("claim.show", { name }));
  const isOwn = session.ids.includes(view.seats[claim.seat ?? -1]?.id);
  if (!isOwn && !view.hosting) return undefined;
  /** @param {boolean} approve */
  const answer = (approve) => () => session.send({ type: "answer_claim", id: claim.id, approve });
  const answers = h(
    "div",
    { class: "row" },
    button({}, answer(false), t("claim.refuse")),
    button({ class: "button primary" }, answer(true), t("claim.approve")),
  );
  return [
    prompt(claim, t(isOwn ? "claim.ask.own" : "claim.ask", { name }), answers),
    h("p", { key: `${claim.id} locked`, class: "toast" }, t("claim.locked", { name })),
  ];
}

/** @param {View} view @param {DeviceSession} session */
export function claims(view, session) {
  const prompts = onlookersAs(view, "claimant").flatMap((claim) => promptFor(view, session, claim));
  return h("div", { class: "claims", role: "alert" }, prompts);
}
