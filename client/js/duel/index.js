// The quick duel: dealt as the page opens, with the guide underneath.

import { guideText } from "../guide/index.js";
import { prefs } from "../shell/device/prefs.js";
import { h } from "../shell/lib/dom.js";
import { errorText, t } from "../shell/lib/i18n.js";
import { codeOf } from "../shell/net/http.js";
import { upgradeIfStale } from "../shell/net/parts.js";
import { icon } from "../shell/ui/art.js";
import { button, tool } from "../shell/ui/buttons.js";
import { moveFocus } from "../shell/ui/focus.js";
import { putHomeBehind, reopen } from "../shell/ui/navigation.js";
import { openTable } from "../shell/ui/open-table.js";
import { homeLink, homeTool, retryButton, showNotice } from "../shell/ui/page.js";
import { show } from "../shell/ui/screen.js";
import { confirmThen } from "../shell/ui/sheets.js";
import { openSoloSettings, paceTool, soloError } from "../solo/tools.js";
import { connectSeat } from "../table/index.js";
import { table } from "../table/model/table.js";
import { gameScreen } from "../table/ui/game.js";
import { quickPicker } from "./quick-picker.js";

/** @import { Ticket } from "../shell/device/tickets.js" */
/** @import { View } from "../shell/lib/protocol.js" */
/** @import { Visit } from "../shell/ui/navigation.js" */
/** @import { Session } from "../table/net/session.js" */
/** @import { TableMode } from "../table/ui/game.js" */

/** @param {string} code */
const showTrouble = (code) =>
  showNotice(() => [errorText(soloError(code)), retryButton(reopen), homeLink()]);

function newRound() {
  // Not on reconnecting, as other tables do: here a reload would end the round.
  upgradeIfStale();
  reopen();
}

/** A round in which nobody has asked yet is no loss. @param {View} view */
function giveUpRound({ move, waiting }) {
  if (!move && !waiting) newRound();
  else confirmThen(() => ({ question: t("duel.giveUp"), verb: t("duel.again") }), newRound);
}

function revealGuide() {
  moveFocus(".peek");
  document.getElementById("guide")?.scrollIntoView();
}

/** Its heading shows at the foot of the screen, under the table. */
function guideBelow() {
  return h(
    "section",
    { class: "panel under-table", id: "guide" },
    h("h2", {}, button({ class: "peek" }, revealGuide, t("guide"), icon("forward"))),
    guideText("h3"),
  );
}

/** @param {Session} session @returns {TableMode} */
const modeFor = (session) => ({
  session,
  controls: quickPicker(session),
  tools: ({ view }) => [
    homeTool(),
    !view.result && tool("again", t("duel.again"), () => giveUpRound(view)),
    tool("help", t("guide"), revealGuide),
    paceTool(view, session, "duelPace"),
  ],
  openSettings: () => openSoloSettings(session),
  afterGame: () => [
    h(
      "div",
      { class: "row" },
      button({ class: "button primary" }, newRound, t("duel.again")),
      homeLink(),
    ),
  ],
});

/** @param {Ticket} ticket @param {AbortSignal} signal */
function play(ticket, signal) {
  const session = connectSeat(ticket, signal, {
    onState() {
      if (!table.now.scene) show(() => gameScreen(mode, guideBelow()));
    },
    onEnd: showTrouble,
  });
  const mode = modeFor(session);
}

/** @param {Visit} visit */
export async function openDuel({ signal }) {
  putHomeBehind();
  showNotice(() => [t("connecting"), homeLink()]);
  const { duelPace, face } = prefs.now;
  try {
    const ticket = await openTable({ level: "medium", pace: duelPace, face: face || null });
    if (!signal.aborted) play(ticket, signal);
  } catch (error) {
    if (!signal.aborted) showTrouble(codeOf(error));
  }
}
