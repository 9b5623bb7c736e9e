// The ways to take a pack off this device: a link, its QR code, a file and paper.

import { packName } from "../cards/names.js";
import { packFrom } from "../cards/pack.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { publicRoot } from "../shell/lib/site.js";
import { slice } from "../shell/lib/state.js";
import { codeOf, post } from "../shell/net/http.js";
import { loadPart } from "../shell/net/parts.js";
import { icon } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { saveFile } from "../shell/ui/download.js";
import { qrCode } from "../shell/ui/qr.js";
import { attempt } from "../shell/ui/screen.js";
import { shareableLink } from "../shell/ui/share-link.js";
import { openSheet } from "../shell/ui/sheets.js";
import { fragmentFor } from "./own.js";
import { fileText } from "./write.js";

/** @import { PackChoice } from "./choices.js" */

/** The most that the server will draw. */
const LONGEST_QR_LINK = 1000;
/** Chat apps cut a message short from about here. */
const LONGEST_CHAT_LINK = 2000;

/** A ready-made pack is found in the gallery. @param {PackChoice} choice */
export const linkTo = (choice) =>
  `${publicRoot}packs${choice.pack.words ? fragmentFor(choice) : ""}`;

const lastQr = slice("packQr", { link: "", rows: /** @type {string[]} */ ([]) });

/** With no server to draw it, the link and the file still serve. @param {string} link */
async function fetchQr(link) {
  if (link.length > LONGEST_QR_LINK || link === lastQr.now.link) return;
  await post("api/qr", { text: link }).then(({ qr }) => lastQr.set({ link, rows: qr }), codeOf);
}

/** @param {string} link */
export const qrOf = (link) => link === lastQr.now.link && qrCode(lastQr.now.rows, t("share.qr"));

/** @param {PackChoice} choice */
function savePack(choice) {
  const name = `${packName(packFrom(choice.pack, choice.rules))}.txt`;
  saveFile(new Blob([fileText(choice)], { type: "text/plain" }), name);
}

/** @param {PackChoice} choice */
function linkAndFile(choice) {
  const link = linkTo(choice);
  const isLong = link.length > LONGEST_CHAT_LINK;
  const file = button(
    { key: "file", class: isLong ? "button primary" : "button" },
    () => savePack(choice),
    icon("download"),
    t("share.file"),
  );
  const field = shareableLink(link, t("share.link"));
  const about = h("small", { key: "file" }, t("share.file.about"));
  return isLong
    ? [h("p", { key: "long" }, t("share.long")), file, about, ...field]
    : [...field, file, about];
}

/** @param {PackChoice} choice */
export function openSharing(choice) {
  const link = linkTo(choice);
  fetchQr(link);
  openSheet(() => ({
    title: t("packs.share"),
    body: [h("p", {}, t("share.about")), qrOf(link), ...linkAndFile(choice)],
  }));
}

/** @param {PackChoice} choice */
export function openPrinting(choice) {
  fetchQr(linkTo(choice));
  attempt(
    // The sheet of rules quotes the guide.
    () => Promise.all([loadPart("print"), loadPart("guide")]),
    ([print]) => print.openPrint(choice),
  );
}

/** Says that the browser would not keep a pack, and offers other ways to. @param {PackChoice} choice */
export const unsavedNotice = (choice) =>
  h(
    "div",
    { class: "unsaved stack", mount: (notice) => notice.scrollIntoView({ block: "center" }) },
    h("p", { class: "notice", role: "alert" }, t("packs.unsaved")),
    linkAndFile(choice),
  );
