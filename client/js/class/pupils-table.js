// A class's table. A pupil may play, talk and play again; all else is the teacher's.

import { dealNotice, rematchButton } from "../friends/table/mode.js";
import { openSeatSettings } from "../friends/table/settings.js";
import { hear, openTalk } from "../friends/table/talk.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { whenChanged } from "../shell/lib/state.js";
import { icon } from "../shell/ui/art.js";
import { tool } from "../shell/ui/buttons.js";
import { focusOn } from "../shell/ui/focus.js";
import { show } from "../shell/ui/screen.js";
import { sheets } from "../shell/ui/sheets.js";
import { connectSeat } from "../table/index.js";
import { gameScreen } from "../table/ui/game.js";
import { picker } from "../table/ui/picker.js";
import { pupilsView } from "./connection.js";

/** @import { Ticket } from "../shell/device/tickets.js" */
/** @import { Session } from "../table/net/session.js" */
/** @import { TableMode } from "../table/ui/game.js" */

/** It covers the cards, so that there is nothing else to look at. */
const eyesOnTeacher = () =>
  h(
    "section",
    { class: "eyes-up" },
    icon("eye"),
    h("h1", { "data-rest": true, mount: focusOn }, t("class.look")),
  );

/** @param {Session} session @returns {TableMode} */
const modeFor = (session) => ({
  session,
  controls: picker(session),
  // The first tool would be the way out.
  tools: () => [undefined, tool("talk", t("talk"), () => openTalk(session))],
  openSettings: () => openSeatSettings(session),
  afterGame: (state) => [
    dealNotice(state),
    rematchButton(state.view, { ids: [state.view.me], send: (vote) => session.send(vote) }),
  ],
});

/** @param {Ticket} ticket @param {AbortSignal} signal @param {() => void} onEnd */
export function sitAtTable(ticket, signal, onEnd) {
  let isShown = false;
  const session = connectSeat(ticket, signal, {
    onState({ view, events }) {
      if (!isShown) show(() => gameScreen(mode, pupilsView().paused && eyesOnTeacher()));
      isShown = true;
      for (const event of events) if (event.type === "say") hear(view, event);
    },
    onEnd,
  });
  const mode = modeFor(session);
  whenChanged(
    () => pupilsView().paused,
    () => sheets.reset(),
    signal,
  );
}
