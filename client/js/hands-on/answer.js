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
import { hush, playTune, speak } from "../table/effects/sound.js";
import { nameOf } from "../table/model/sentences.js";
import { isOverPond } from "../table/ui/drag.js";
import { liveFace } from "../table/ui/live-face.js";
import { helpOf, questionOf } from "./cues.js";
import { askOf, isTaken, rankOwed } from "./steps.js";

/** @import { Rank } from "../shell/lib/protocol.js" */
/** @import { TableState } from "../table/model/table.js" */
/** @import { TableMode } from "../table/ui/game.js" */

const SHOW_AFTER_MS = 1200;

/** `isHelped`: the right thing to press is being shown. */
export const tries = slice("tries", { wrong: 0, isHelped: false });
let timer = 0;

function tryWrongly() {
  if (!tries.now.wrong) timer = setTimeout(() => tries.set({ isHelped: true }), SHOW_AFTER_MS);
  tries.set({ wrong: tries.now.wrong + 1 });
  playTune("wrong");
  announce(t("hands.wrong"));
  speak(t("hands.wrong"), "correction");
}

export function forgetTries() {
  clearTimeout(timer);
  hush(["correction"]);
  tries.reset();
}

/** @param {TableState} state @param {boolean} isHelped */
function question(state, isHelped) {
  const { scene } = state;
  const { seat, rank, suits } = askOf(state);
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
    h("div", { class: "asked-for", "aria-hidden": true }, wanted, h("b", {}, t("bubble.ask"))),
    h(
      "p",
      { dir: direction() },
      h("b", {}, questionOf(state)),
      " ",
      isHelped ? helpOf(state) : t(wrong ? "hands.wrong" : "hands.choose"),
    ),
  );
}

/** @param {TableMode} mode @param {TableState} state @param {boolean} isHelped @returns {TableMode} */
export function answering(mode, state, isHelped) {
  /** @param {Rank} [rank] With none, "Go fish!". */
  function offer(rank) {
    if (isTaken(state)) return;
    if (rank === rankOwed(state)) mode.session.send({ type: "answer", move: state.view.move });
    else tryWrongly();
  }
  const goFish = button(
    { key: "fish", class: "button go-fish", "data-play": true },
    () => offer(),
    picture("cards", "fish", "face"),
    t("bubble.go_fish"),
  );
  return {
    ...mode,
    step: question(state, isHelped),
    controls: {
      pickRank: (_, rank) => offer(rank),
      drag: (_, rank, point, isDropped) => isDropped && isOverPond(point) && offer(rank),
      rankMarks: () => ({}),
      actions: () => [goFish],
      prompt: mode.controls.prompt,
    },
  };
}
