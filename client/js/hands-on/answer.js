// Being asked: hand the cards over, or say "Go fish!". Only the true answer leaves the page,
// so a wrong try costs nothing.

import { cardOf, chipOf } from "../cards/looks.js";
import { packOf } from "../cards/pack.js";
import { h } from "../shell/lib/dom.js";
import { direction, t } from "../shell/lib/i18n.js";
import { slice } from "../shell/lib/state.js";
import { nameTag, picture } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { announce } from "../shell/ui/messages.js";
import { playTune } from "../table/effects/sound.js";
import { nameOf, narrate } from "../table/model/sentences.js";
import { isOverPond } from "../table/ui/drag.js";
import { liveFace } from "../table/ui/live-face.js";
import { askOf, isTaken, rankOwed } from "./steps.js";

/** @import { Rank } from "../shell/lib/protocol.js" */
/** @import { Seen } from "../table/model/table.js" */
/** @import { Venue } from "../table/ui/game.js" */

const SHOW_AFTER_MS = 1200;

/** `isHelped`: the right thing to press is being shown. */
export const tries = slice("tries", { wrong: 0, isHelped: false });
let timer = 0;

function tryWrongly() {
  if (!tries.now.wrong) timer = setTimeout(() => tries.set({ isHelped: true }), SHOW_AFTER_MS);
  tries.set({ wrong: tries.now.wrong + 1 });
  playTune("wrong");
  announce(t("hands.wrong"));
}

export function forgetTries() {
  clearTimeout(timer);
  tries.reset();
}

/** @param {Seen} seen */
export const questionOf = (seen) => `${narrate(seen.scene, askOf(seen))} ${t("hands.choose")}`;

/** @param {Seen} seen */
export const helpOf = (seen) => t(rankOwed(seen) ? "hands.give" : "hands.refuse");

/** @param {Seen} seen @param {boolean} isHelped */
function summons(seen, isHelped) {
  const { scene } = seen;
  const { seat, rank, suits } = askOf(seen);
  const { wrong } = tries.now;
  const pack = packOf(scene);
  // A whole playing card would show one suit, and so ask for too little.
  const wanted =
    pack.look === "cards"
      ? chipOf(pack, rank, suits?.[0])
      : cardOf(pack, rank + (suits?.[0] ?? "S"));
  return h(
    "div",
    { class: "step summons" },
    h(
      "div",
      { key: wrong, class: "asker", "data-shaking": wrong > 0, "aria-hidden": true },
      picture("pond", "pad", "pad"),
      liveFace(scene.seats[seat].face, wrong ? "think" : "ask", { x: 0, y: 1 }),
      nameTag(nameOf(scene, seat)),
    ),
    h("div", { class: "wish", "aria-hidden": true }, wanted, h("b", {}, t("bubble.ask"))),
    h(
      "p",
      { dir: direction() },
      h("b", {}, narrate(scene, askOf(seen))),
      " ",
      isHelped ? helpOf(seen) : t(wrong ? "hands.wrong" : "hands.choose"),
    ),
  );
}

/** @param {Venue} venue @param {Seen} seen @param {boolean} isHelped @returns {Venue} */
export function answering(venue, seen, isHelped) {
  /** @param {Rank} [rank] With none, "Go fish!". */
  function offer(rank) {
    if (isTaken(seen)) return;
    if (rank === rankOwed(seen)) venue.session.send({ type: "answer", move: seen.view.move });
    else tryWrongly();
  }
  const goFish = button(
    { key: "fish", class: "button go-fish" },
    () => offer(),
    picture("cards", "fish", "face"),
    t("bubble.go_fish"),
  );
  return {
    ...venue,
    step: summons(seen, isHelped),
    controls: {
      pickRank: (_, rank) => offer(rank),
      drag: (_, rank, point, isDropped) => isDropped && isOverPond(point) && offer(rank),
      rankMarks: () => ({}),
      actions: () => [goFish],
      prompt: venue.controls.prompt,
    },
  };
}
