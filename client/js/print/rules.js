// The sheet of rules that goes with printed cards.

import { keyFor } from "../cards/kinds.js";
import { bookText, packName } from "../cards/names.js";
import { handSize, packFrom, seatCounts } from "../cards/pack.js";
import { linkTo, qrOf } from "../packs/share.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";

/** @import { Pack } from "../cards/pack.js" */
/** @import { PackChoice } from "../packs/choices.js" */

/** Asking is the same on paper as on a screen. */
const ASKING = ["guide.rules.2", "guide.rules.3", "guide.rules.4"];

/** @param {Pack} pack */
function dealTable(pack) {
  const seats = seatCounts(pack);
  /** @param {string} label @param {number[]} numbers */
  const row = (label, numbers) =>
    h(
      "tr",
      {},
      h("th", {}, label),
      numbers.map((number) => h("td", {}, String(number))),
    );
  const cards = seats.map((count) => handSize(pack, count));
  return h("table", {}, row(t("paper.players"), seats), row(t("paper.cards"), cards));
}

/** With no computer to judge, players need the answers. @param {Pack} pack */
function answers({ words }) {
  const lines = words.map((line) =>
    h(
      "li",
      {},
      line.flatMap((word, at) => [at > 0 && " · ", h("bdi", {}, word)]),
    ),
  );
  return [h("h2", {}, t("paper.key")), h("ul", { class: "answers" }, lines)];
}

/** @param {PackChoice} choice @param {boolean} isPlain In black and white. */
export function rulesSheet(choice, isPlain) {
  const pack = packFrom(choice.pack, choice.rules);
  const qr = qrOf(linkTo(choice));
  return h(
    "article",
    { class: "paper-rules" },
    qr && h("figure", {}, qr, h("figcaption", {}, t("paper.qr"))),
    h("h1", {}, t("title")),
    h("h2", {}, h("bdi", {}, packName(pack))),
    h("p", {}, bookText(pack)),
    isPlain && pack.look === "ten" && h("p", {}, t("paper.suits")),
    h(
      "ol",
      {},
      pack.words.length > pack.sets && h("li", {}, t("paper.selection", { sets: pack.sets })),
      h("li", {}, t("paper.deal"), dealTable(pack)),
      ASKING.map((key) => h("li", {}, t(keyFor(pack.kind, key)))),
      h("li", {}, t("paper.books")),
    ),
    pack.words[0]?.length > 1 && answers(pack),
  );
}
