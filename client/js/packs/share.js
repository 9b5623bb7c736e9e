// The ways to take a pack off this device: a link and a file.

import { packName } from "../cards/names.js";
import { packFrom } from "../cards/pack.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { publicRoot } from "../shell/lib/site.js";
import { icon } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { shareableLink } from "../shell/ui/share-link.js";
import { openSheet } from "../shell/ui/sheets.js";
import { writeList } from "./list.js";
import { fragmentFor } from "./own.js";

/** @import { PackChoice } from "./choices.js" */

const KEEP_DOWNLOAD_MS = 60_000;

/** @param {PackChoice} choice */
function saveFile({ pack, rules }) {
  const text = writeList(pack.words ?? []);
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  const download = `${packName(packFrom(pack, rules))}.txt`;
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_DOWNLOAD_MS);
}

/** @param {PackChoice} choice */
export const linkAndFile = (choice) => [
  ...shareableLink(`${publicRoot}packs${fragmentFor(choice)}`, t("share.link")),
  button({ key: "file" }, () => saveFile(choice), icon("download"), t("share.file")),
];

/** @param {PackChoice} choice */
export function openSharing(choice) {
  openSheet(() => ({
    title: t("packs.share"),
    body: [h("p", {}, t("share.about")), ...linkAndFile(choice)],
  }));
}

/** Says that the browser would not keep a pack, and offers other ways to. @param {PackChoice} choice */
export const unsavedNotice = (choice) =>
  h(
    "div",
    { class: "unsaved stack", mount: (notice) => notice.scrollIntoView({ block: "center" }) },
    h("p", { class: "notice", role: "alert" }, t("packs.unsaved")),
    linkAndFile(choice),
  );
