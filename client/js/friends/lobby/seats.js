// How many seats a table may have, and the computers that will fill the free ones.

import { kindOf } from "../../cards/kinds.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { face } from "../../shell/ui/art.js";
import { button, tool } from "../../shell/ui/buttons.js";
import { freeSeatsIn, hasHostPowers, playersIn, seatCountsFor } from "../people/roles.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { DeviceSession } from "../shared-device/session.js" */

/** With this many, books of four leave most players with one or none. */
const CROWD = 6;

/** @param {View} view @param {DeviceSession} session */
function pairsOffer(view, session) {
  const { rules } = view.options;
  if (playersIn(view).length < CROWD || kindOf(rules).name !== "usual") return undefined;
  const take = () => session.send({ type: "configure", rules: { ...rules, pairs: true } });
  return button({ key: "pairs", class: "link" }, take, t("fill.pairs"));
}

/** @param {View} view @param {DeviceSession} session */
export function computersLine(view, session) {
  const [count, { seats }] = [freeSeatsIn(view), view.options];
  const allows = (/** @type {number} */ size) => seatCountsFor(view).includes(size);
  const resize = (/** @type {number} */ size) => session.send({ type: "configure", seats: size });
  /** @param {"plus" | "minus"} name @param {number} size */
  const step = (name, size) =>
    hasHostPowers(view) &&
    tool(name, t(`fill.${name}`), () => resize(size), {
      "aria-disabled": !allows(size),
      "data-repeatable": true,
    });
  const faces = view.seats.flatMap((seat) => (seat.kind === "open" ? face(seat.face) : []));
  const line = h(
    "div",
    { class: "fill" },
    step("minus", seats - 1),
    h(
      "p",
      {},
      faces.length > 0 && h("span", { class: "faces" }, faces),
      h("b", {}, t(count === seats ? "fill.free" : count ? "fill.count" : "fill.none", { count })),
    ),
    step("plus", seats + 1),
  );
  const mayClear = count > (session.isShared ? 0 : 1) && allows(seats - count);
  const clear = button({ class: "link" }, () => resize(seats - count), t("fill.clear"));
  const full = !count && allows(seats + 1) && h("small", {}, t("fill.full"));
  return h(
    "div",
    { class: "filling" },
    line,
    hasHostPowers(view) && [mayClear ? clear : full, pairsOffer(view, session)],
  );
}
