// When a solo player is waiting, and so may hurry the table along.

import { styleOf } from "../../shell/lib/play-style.js";
import { isTeaching } from "./tips.js";

/** @import { View } from "../../shell/lib/protocol.js" */
/** @import { TableState } from "./table.js" */

/** @param {View} view */
export const isComputerDue = ({ turn, you, waiting }) => turn !== null && turn !== you && !waiting;

/** Little ones tap everything, and need the time. @param {TableState} state */
export function mayHurry(state) {
  const { view, connection, isAnimating } = state;
  const isFree = connection.isOnline && !view.paused && !isTeaching(state);
  const isOwnTable = view.mode === "solo" && view.you !== null && styleOf(view).allowsHurry;
  return isOwnTable && isFree && (isAnimating || isComputerDue(view));
}

/** @param {TableState} state */
export const maySkip = (state) => mayHurry(state) && state.scene.seats[state.scene.you ?? 0].out;
