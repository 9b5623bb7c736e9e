// When a solo player is waiting, and so may hurry the table along.

import { isForLittleOnes } from "../../shell/lib/options.js";
import { isTeaching } from "./tips.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { Seen } from "./table.js" */

/** @param {View} view */
export const isComputerDue = ({ turn, you, waiting }) => turn !== null && turn !== you && !waiting;

/** Little ones tap everything, and need the time. @param {Seen} seen */
export function mayHurry(seen) {
  const { view, connection, isPlaying } = seen;
  const isFree = connection.isOnline && !view.paused && !isTeaching(seen);
  const isOwnTable = view.mode === "solo" && view.you !== null && !isForLittleOnes(view.options);
  return isOwnTable && isFree && (isPlaying || isComputerDue(view));
}

/** @param {Seen} seen */
export const maySkip = (seen) => mayHurry(seen) && seen.scene.seats[seen.scene.you ?? 0].out;
