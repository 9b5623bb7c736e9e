// The one thing to tap next.

import { t } from "../shell/lib/i18n.js";
import { isForLittleOnes } from "../shell/lib/options.js";
import { stillValid } from "../table/model/choice.js";
import { ownSeat } from "../table/model/hands-on.js";
import { nameIn } from "../table/model/sentences.js";
import { mayAsk, seenTable } from "../table/model/table.js";
import { helpOf } from "./answer.js";
import { littlePrompt } from "./little-ones.js";
import { isTaken, rankOwed, stepOf } from "./steps.js";
import { suggestion } from "./suggestion.js";
import { tries } from "./tries.js";

/** @import { Seen } from "../table/model/table.js" */
/** @import { Cue } from "./pointer.js" */

/** @param {string} rank */
const inHand = (rank) => `.hand [data-rank="${rank}"]`;

/** @param {Seen} seen @returns {Cue} */
function answerCue(seen) {
  const rank = rankOwed(seen);
  return { selector: rank ? inHand(rank) : ".go-fish", words: helpOf(seen) };
}

/** @param {Seen} seen @returns {Cue | undefined} */
function littleCue(seen) {
  const { scene, view, choice } = seen;
  if (!seen.connection.isOnline) return { words: t("little.offline") };
  if (view.phase === "lobby") return view.hosting ? undefined : { words: t("little.wait") };
  const step = stepOf(seen);
  if (step === "answer") return answerCue(seen);
  if (step) return { selector: '.catch[tabindex="0"]', words: t("hands.fish") };
  if (scene.result && ownSeat(view)?.rematch) return { words: t("little.wait") };
  if (scene.result)
    return { selector: ".result .primary:not([aria-disabled=true])", words: t("little.again") };
  if (view.paused) return { selector: ".notices .primary", words: t("resume") };
  if (view.you === null && view.turn !== null)
    return { selector: "button.cover", words: t("tables.turn", { name: nameIn(view, view.turn) }) };
  if (!mayAsk(seen)) return undefined;
  const { rank, target } = suggestion(seen);
  const isPicked = stillValid(scene, choice).rank;
  const selector = isPicked ? `[data-seat="${target}"] .player` : inHand(rank);
  return { selector, words: littlePrompt(seen) };
}

export function cueNow() {
  const seen = seenTable();
  if (isTaken(seen)) return undefined;
  if (isForLittleOnes(seen.view.options)) return littleCue(seen);
  return stepOf(seen) === "answer" && tries.now.isHelped ? answerCue(seen) : undefined;
}
