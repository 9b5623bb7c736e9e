// A pupil's page between rounds. There is nothing to tap.

import { closeLock, lock, lockButton, refusesBack } from "../hands-on/lock.js";
import { prefs } from "../shell/device/prefs.js";
import { setTabTicket } from "../shell/device/tickets.js";
import { h } from "../shell/lib/dom.js";
import { isolate, language, t } from "../shell/lib/i18n.js";
import { codeOf } from "../shell/net/http.js";
import { loadPart } from "../shell/net/parts.js";
import { face, nameTag } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { guardBack, redirect } from "../shell/ui/navigation.js";
import { topBar } from "../shell/ui/page.js";
import { show } from "../shell/ui/screen.js";
import { table } from "../table/model/table.js";
import { stayAwake } from "./awake.js";
import { pupilsView, troubleNotice } from "./connection.js";

/** @import { PupilsView } from "../shell/lib/protocol.js" */

/** @param {PupilsView} view */
function waitingText({ playing, round, little_ones }) {
  if (little_ones) return t("little.wait");
  if (playing) return t("connecting");
  return t(round ? "class.waiting.next" : "class.waiting");
}

/** A school's device may have passed to another pupil. @param {PupilsView} view */
function someoneElseButton({ code, name }) {
  function joinAfresh() {
    setTabTicket(code, null);
    redirect(`t/${code}`, { isNewPupil: true });
  }
  return button({ class: "link" }, joinAfresh, t("class.notMe", { name: isolate(name) }));
}

function waitingPage() {
  const view = pupilsView();
  const isLocked = view.little_ones && prefs.now.littleLock && !lock.now.isOpen;
  const panel = h(
    "div",
    { class: "panel" },
    face(view.face),
    h("h1", {}, nameTag(view.name)),
    h("p", { class: "lead", role: "status", "data-rest": true }, waitingText(view)),
    h("div", { class: "waiting-dots", "aria-hidden": true }, h("i"), h("i"), h("i")),
    troubleNotice(),
    !isLocked && someoneElseButton(view),
  );
  const bar = isLocked ? h("header", { class: "bar" }, lockButton()) : topBar();
  return { title: "", body: [h("div", { class: "page pupil-waiting" }, bar, panel)] };
}

/** @param {AbortSignal} signal */
async function sayWait(signal) {
  const { say } = await loadPart("sound");
  if (!signal.aborted) say("instruction", t("little.wait"), language.now.tag, new Map());
}

/** @param {AbortSignal} signal */
export function showWaitingPage(signal) {
  show(waitingPage);
  table.reset();
  closeLock();
  guardBack(refusesBack);
  // A device that slept would miss the start of the round.
  stayAwake(signal);
  if (pupilsView().little_ones && prefs.now.littleSound) sayWait(signal).catch(codeOf);
}
