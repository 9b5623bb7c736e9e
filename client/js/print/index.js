// The Print sheet. While it is open, the browser's own printing gives the cards in place of the page.

import { h, patch } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { slice, watch } from "../shell/lib/state.js";
import { icon } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { choice, toggle } from "../shell/ui/fields.js";
import { openSheet } from "../shell/ui/sheets.js";
import { facesOf, pagesOf } from "./pages.js";
import { rulesSheet } from "./rules.js";

/** @import { PackChoice } from "../packs/choices.js" */
/** @import { VNode } from "../shell/lib/dom.js" */

const CARDS_ACROSS = [3, 4];

const printing = slice("printing", { across: 3, hasBacks: false, isPlain: false, hasRules: true });

/** @param {PackChoice} chosen @param {VNode[]} faces */
function paper(chosen, faces) {
  const { across, hasBacks, isPlain, hasRules } = printing.now;
  // The rules come last, so that however long they are, each back follows its front.
  return h(
    "div",
    { class: "paper", "data-plain": isPlain },
    pagesOf(faces, across, hasBacks),
    hasRules && rulesSheet(chosen, isPlain),
  );
}

/** @param {VNode[]} faces */
function form(faces) {
  const { across, hasBacks, isPlain, hasRules } = printing.now;
  const sample = pagesOf(faces.slice(0, across ** 2), across, hasBacks);
  const sheets = Math.ceil(faces.length / across ** 2);
  return [
    h("div", { class: "paper proof", "data-plain": isPlain, "aria-hidden": true }, sample),
    h("p", {}, t("print.count", { cards: faces.length, sheets })),
    button({ class: "button primary huge" }, () => print(), icon("print"), t("packs.print")),
    choice(
      "print.size",
      CARDS_ACROSS,
      across,
      (count) => t("print.size.option", { count: count ** 2 }),
      (count) => printing.set({ across: count }),
    ),
    toggle("print.backs", hasBacks, (on) => printing.set({ hasBacks: on })),
    toggle("print.plain", isPlain, (on) => printing.set({ isPlain: on })),
    toggle("print.rules", hasRules, (on) => printing.set({ hasRules: on })),
  ];
}

/** @param {PackChoice} chosen */
export function openPrint(chosen) {
  const faces = facesOf(chosen);
  // Outside the sheet, since a dialog cannot run over several pages.
  const root = Object.assign(document.createElement("div"), { id: "printout" });
  const open = new AbortController();
  document.body.append(root);
  watch(() => patch(root, [paper(chosen, faces)]), open.signal);
  openSheet(
    () => ({ title: t("packs.print"), body: form(faces) }),
    () => {
      open.abort();
      root.remove();
    },
  );
}
