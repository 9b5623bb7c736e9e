// The rule Recall at a table: choosing a partner, learning from a slip, and what to practise.

import { isCounted, packOf } from "../cards/pack.js";
import { styleOf } from "../shell/lib/play-style.js";
import { whenChanged } from "../shell/lib/state.js";
import { playTune, speak } from "../table/effects/sound.js";
import { nextPick } from "../table/model/choice.js";
import { mayAsk, table, tableState } from "../table/model/table.js";
import { picker } from "../table/ui/picker.js";
import { chooser, questionOf, rankInQuestion } from "./chooser.js";
import { correction, startCorrections } from "./correction.js";
import { ownSlips } from "./result.js";

/** @import { Child } from "../shell/lib/dom.js" */
/** @import { TableState } from "../table/model/table.js" */
/** @import { Controls, TableMode } from "../table/ui/game.js" */

/** The big screen shows it too. @param {TableState} state */
export const correctionIn = ({ scene, slip }) => slip && correction(scene, slip);

/** @param {Child} action */
const sendsAsk = (action) =>
  Boolean(action) && /primary|quick-asks/.test(Object(action).attributes.class);

/** However a table usually asks, here it is a card, a player, and then the partner. @param {TableMode} mode @returns {Controls} */
function controlsFor({ session, controls }) {
  const { pickRank, pickSeat, rankMarks } = picker(session);
  const usualPick = controls.pickSeat ? controls.pickRank : pickRank;
  return {
    ...controls,
    pickRank(state, rank, event) {
      // For little ones a tapped card says its name, which would do their counting for them.
      const wouldTell = isCounted(packOf(state.scene)) && styleOf(state.view).isGuided;
      if (!wouldTell) return usualPick(state, rank, event);
      playTune("pick");
      if (mayAsk(state)) pickRank(state, rank, event);
    },
    pickSeat,
    rankMarks,
    actions: (state) => controls.actions(state).filter((action) => !sendsAsk(action)),
    prompt: (state) =>
      nextPick(state.scene, state.choice) === "partner" ? "" : controls.prompt(state),
  };
}

/** @param {TableMode} mode @param {TableState} state @returns {TableMode} */
export function decorate(mode, state) {
  if (!packOf(state.scene).hasRecall) return mode;
  const rank = rankInQuestion(state);
  return {
    ...mode,
    controls: mode.step ? mode.controls : controlsFor(mode),
    overlay: rank ? chooser(state, rank, mode.session) : correctionIn(state),
    afterGame: (ended) => [...mode.afterGame(ended), ownSlips(ended, mode.session)],
  };
}

/** @param {AbortSignal} signal */
export function start(signal) {
  startCorrections(signal);
  whenChanged(
    () => table.now.scene && table.now.connection.view && rankInQuestion(tableState()),
    (rank) => {
      // As a name, it lets a hint finish, and is kept from other players' ears.
      if (rank && !isCounted(packOf(tableState().scene)))
        speak(questionOf(tableState(), rank), "name");
    },
    signal,
  );
}
