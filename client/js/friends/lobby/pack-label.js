// A table's pack in a line: a few of its cards, its name, and what makes a book.

import { sampleOf } from "../../cards/looks.js";
import { packName } from "../../cards/names.js";
import { packFrom } from "../../cards/pack.js";
import { t } from "../../shell/lib/i18n.js";
import { h } from "../../shell/lib/nodes.js";

/** @import { Options } from "../../shell/lib/protocol.js" */

/** @param {Pick<Options, "pack" | "rules">} options */
export function packLabel(options) {
  const pack = packFrom(options.pack, options.rules);
  const about = h("small", {}, t(`book.${pack.kind.name}`));
  const text = h("span", {}, h("b", {}, h("bdi", {}, packName(pack))), " ", about);
  return h("span", { class: "pack-label" }, sampleOf(pack), text);
}
