// What someone can do at a locked table: let its host know.

import { h } from "../../shell/lib/dom.js";
import { errorText, t } from "../../shell/lib/i18n.js";
import { post } from "../../shell/net/http.js";
import { button } from "../../shell/ui/buttons.js";
import { toast } from "../../shell/ui/messages.js";
import { attempt } from "../../shell/ui/screen.js";

/** @param {string} code */
const knock = (code) =>
  attempt(
    () => post(`api/tables/${code}/knocks`, {}),
    () => toast(t("knock.sent")),
  );

/** @param {string} code */
export const lockedAdvice = (code) => [
  h("p", { class: "lead" }, errorText("locked")),
  h("p", {}, t("knock.about")),
  button({ key: "knock", class: "button primary" }, () => knock(code), t("knock.send")),
];
