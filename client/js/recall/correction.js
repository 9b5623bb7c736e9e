// After a slip, everyone is shown and told the right pair, for as long at any pace.

import { packOf } from "../cards/pack.js";
import { h } from "../shell/lib/dom.js";
import { direction, t } from "../shell/lib/i18n.js";
import { watch, whenChanged } from "../shell/lib/state.js";
import { speak } from "../table/effects/sound.js";
import { pairWords } from "../table/model/sentences.js";
import { table } from "../table/model/table.js";
import { pair } from "./faces.js";
import { slipsIn } from "./slips.js";

/** @import { Slipped, View } from "../shell/lib/protocol.js" */

const LEAST_MS = 4000;
/** A beginner's speed of reading. */
const LETTER_MS = 70;

let timer = 0;

function endCorrection() {
  clearTimeout(timer);
  table.set({ slip: undefined });
}

/** @param {View} scene @param {Slipped} slip */
function beginCorrection(scene, slip) {
  const text = t("recall.pair", pairWords(scene, slip));
  clearTimeout(timer);
  timer = setTimeout(endCorrection, LEAST_MS + LETTER_MS * text.length);
  table.set({ slip });
  speak(text, "notice");
}

/** @param {AbortSignal} signal */
export function startCorrections(signal) {
  /** @type {{game: View["game"], count: number} | undefined} */
  let seen;
  watch(() => {
    const { scene, log, slip } = table.now;
    if (!scene) return;
    const [before, slips] = [seen, slipsIn(log)];
    seen = { game: scene.game, count: slips.length };
    const latest = slips.at(-1);
    // Slips from before the page opened are old news, unless the table still waits on one.
    const isNews =
      before?.game === scene.game ? slips.length > before.count : latest === log.at(-1);
    if (latest && isNews) beginCorrection(scene, latest);
    else if (slip && !latest) endCorrection();
  }, signal);
  // Whoever picks a card or a player has read on.
  for (const pick of /** @type {const} */ (["rank", "target"]))
    whenChanged(
      () => table.now.choice[pick],
      (picked) => picked !== undefined && endCorrection(),
      signal,
    );
  signal.addEventListener("abort", () => clearTimeout(timer));
}

/** A screen reader has been told already. @param {View} scene @param {Slipped} slip */
export const correction = (scene, slip) =>
  h(
    "div",
    {
      key: `correction ${slip.rank}`,
      class: "correction",
      dir: direction(),
      "aria-hidden": true,
      onclick: endCorrection,
    },
    h("p", {}, t("recall.lesson")),
    pair(packOf(scene), slip),
  );
