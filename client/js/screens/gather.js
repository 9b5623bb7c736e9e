// Playing with friends starts here: open a table, or type the code of one.

import { FRIENDS_RULES } from "../choices.js";
import { h } from "../dom.js";
import { codeIn } from "../friends/code.js";
import { identityForm } from "../friends/identity.js";
import { FriendsTable } from "../friends/table.js";
import { errorText, t } from "../i18n.js";
import { siteUrl } from "../site.js";
import { toast } from "../ui/notify.js";
import { openTable } from "../ui/opening.js";
import { showPage } from "../ui/page.js";

const CODE_LENGTH = 6;

/** @param {{name: string, face: string}} host */
async function open(host) {
  const ticket = await openTable({ mode: "friends", seats: 4, rules: FRIENDS_RULES, ...host });
  // These links are relative, and the page's address is about to change.
  for (const link of document.querySelectorAll("link[rel$=icon], link[rel=manifest]")) {
    link.setAttribute("href", /** @type {HTMLLinkElement} */ (link).href);
  }
  // Without a page load, which would lose the token where storage is blocked.
  history.replaceState(null, "", siteUrl(`t/${ticket.code}`));
  document.documentElement.dataset.screen = "friends";
  new FriendsTable(ticket);
}

export function start() {
  const typed = h("input", {
    required: true,
    dir: "ltr",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    enterkeyhint: "go",
  });
  /** @param {Event} event */
  function join(event) {
    event.preventDefault();
    const code = codeIn(typed.value);
    if (code.length === CODE_LENGTH) location.assign(siteUrl(`t/${code}`));
    else toast(errorText("bad_code"));
  }
  showPage(
    t("friends"),
    identityForm(t("friends.open"), [], open),
    h("h2", { class: "divider" }, t("friends.invited")),
    h(
      "form",
      { class: "inline", onsubmit: join },
      h("label", { class: "field" }, t("friends.code"), typed),
      h("button", { class: "button" }, t("friends.join")),
    ),
  );
}
