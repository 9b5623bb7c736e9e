// The one thing to tap next.

import { rankOf } from "../shell/device/pack.js";
import { isForLittleOnes } from "../shell/lib/choices.js";
import { t } from "../shell/lib/words.js";
import { stillValid, targetsIn } from "../table/model/choice.js";
import { nameIn } from "../table/model/sentences.js";
import { mayAsk, seenTable } from "../table/model/table.js";
import { helpOf } from "./answer.js";
import { littlePrompt } from "./little.js";
import { isTaken, rankOwed, stepOf } from "./steps.js";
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

/** The set asked for longest ago, so that a child who only follows the pointer still gets on. @param {Seen} seen */
function suggestion({ scene, log }) {
  const own = log.flatMap((event) =>
    event.type === "ask" && event.seat === scene.you ? event.rank : [],
  );
  const ranks = scene.hand.map(rankOf).sort((a, b) => own.lastIndexOf(a) - own.lastIndexOf(b));
  const targets = targetsIn(scene);
  return { rank: ranks[0], target: targets[own.length % targets.length] };
}

/** @param {Seen} seen @returns {Cue | undefined} */
function littleCue(seen) {
  const { scene, view, choice } = seen;
  if (!seen.connection.isOnline) return { words: t("little.offline") };
  if (view.phase === "lobby") return view.hosting ? undefined : { words: t("little.wait") };
  const step = stepOf(seen);
  if (step === "answer") return answerCue(seen);
  if (step) return { selector: '.catch[tabindex="0"]', words: t("hands.fish") };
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
