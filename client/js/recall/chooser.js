// The last step of an ask under Recall: a tap on one of four partners sends it.

import { wordsFor } from "../cards/names.js";
import { isCounted, packOf } from "../cards/pack.js";
import { h } from "../shell/lib/dom.js";
import { direction, t } from "../shell/lib/i18n.js";
import { button, byKeyboard } from "../shell/ui/buttons.js";
import { focusOn, restFocus } from "../shell/ui/focus.js";
import { filledIn, nextPick, readyAsk } from "../table/model/choice.js";
import { hintText } from "../table/model/sentences.js";
import { countdownOf } from "../table/model/status.js";
import { maySend, table } from "../table/model/table.js";
import { side } from "./faces.js";
import { partnersFor } from "./partners.js";

/** @import { Rank } from "../shell/lib/protocol.js" */
/** @import { TableState } from "../table/model/table.js" */
/** @import { Session } from "../table/net/session.js" */

/** @type {Record<string, number>} */
const ARROWS = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** The set whose partner is to be chosen now. A pair that is on show has its time first. @param {TableState} state */
export const rankInQuestion = (state) =>
  maySend(state) && !state.slip && nextPick(state.scene, state.choice) === "partner"
    ? filledIn(state.scene, state.choice).rank
    : undefined;

/** @param {TableState} state @param {Rank} rank */
export const questionOf = ({ scene }, rank) => t("recall.which", wordsFor(packOf(scene), rank));

/** A digit chooses, and the arrows go round. @param {KeyboardEvent & {target: HTMLButtonElement, currentTarget: Element}} event */
function onkeydown(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  buttons[Number(event.key) - 1]?.click();
  const isBackwards = direction() === "rtl" && /Left|Right/.test(event.key);
  const by = ARROWS[event.key] * (isBackwards ? -1 : 1);
  if (!by) return;
  event.preventDefault();
  const at = buttons.indexOf(event.target);
  focusOn(buttons.at(at < 0 ? 0 : (at + by) % buttons.length));
}

/** @param {TableState} state @param {Rank} rank @param {Session} session */
export function chooser(state, rank, session) {
  const pack = packOf(state.scene);
  const { suit, ranks } = partnersFor(state.scene, rank);
  /** @param {Rank} partner @param {MouseEvent} event */
  function choose(partner, event) {
    const ask = readyAsk(state, { ...state.choice, partner });
    if (ask) session.ask(ask);
    table.set({ choice: {} });
    if (byKeyboard(event)) restFocus();
  }
  const buttons = ranks.map((partner, place) =>
    button(
      { key: place, class: "partner", "aria-keyshortcuts": place + 1 },
      (event) => choose(partner, event),
      side(pack, partner, suit),
    ),
  );
  const attributes = {
    key: `partners ${rank}`,
    class: "partners",
    role: "group",
    dir: direction(),
    "aria-label": questionOf(state, rank),
    "data-look": pack.look,
    // The focus stops short of the four, so that one Enter too many is no slip.
    mount: focusOn,
    onkeydown,
  };
  // A picture's name would be its answer.
  const question = isCounted(pack) ? t("recall.whichCard") : questionOf(state, rank);
  // It lies over the place of the hint and the clock.
  const { scene, hint } = state;
  const isHinted = hint?.move === scene.move && hint.rank === rank;
  const notes = [isHinted && hintText(scene, hint), countdownOf(state)];
  return h(
    "div",
    attributes,
    notes.map((note) => note && h("small", { "aria-hidden": true }, note)),
    h("p", { "aria-hidden": true }, question),
    h("div", {}, buttons),
  );
}
