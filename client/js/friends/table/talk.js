// Table talk: preset phrases only, so that nobody can say anything unkind to a child.

import { prefs } from "../../shell/device/prefs.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { PHRASES } from "../../shell/lib/protocol.js";
import { button } from "../../shell/ui/buttons.js";
import { prefToggle } from "../../shell/ui/fields.js";
import { announce, toast } from "../../shell/ui/messages.js";
import { closeSheet, openSheet } from "../../shell/ui/sheets.js";
import { showBubble } from "../../table/effects/animations.js";
import { playTune } from "../../table/effects/sound.js";
import { nameIn, phraseText } from "../../table/model/sentences.js";

/** @import { Phrase, Said, View } from "../../shell/lib/protocol.js" */
/** @import { Session } from "../../table/net/session.js" */

const BUBBLE_MS = 4000;

/** @param {Session} session */
export function openTalk(session) {
  /** @param {Phrase} phrase */
  function phraseButton(phrase) {
    function say() {
      closeSheet();
      session.send({ type: "say", phrase });
    }
    return button({}, say, phraseText(phrase));
  }
  openSheet(() => ({
    title: t("talk"),
    body: [h("div", { class: "phrases" }, PHRASES.map(phraseButton)), prefToggle("talk")],
  }));
}

/** @param {View} view @param {Said} said */
export function hear(view, said) {
  if (!PHRASES.includes(said.phrase) || (!prefs.now.talk && said.seat !== view.you)) return;
  const line = `${nameIn(view, said.seat)}: ${phraseText(said.phrase)}`;
  playTune("say");
  if (view.phase !== "playing") return toast(line);
  showBubble(said, BUBBLE_MS);
  announce(line);
}
