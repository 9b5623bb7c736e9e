// Opens a table, asking for the server's passphrase if it wants one.

import { codeOf, Refused, request } from "../api.js";
import { h } from "../dom.js";
import { errorText, t } from "../i18n.js";
import { load, save } from "../storage.js";
import { openDialog } from "./dialog.js";

/** @import { Ticket } from "../types.js" */

/** @param {boolean} wasWrong @returns {Promise<string>} */
function askPassphrase(wasWrong) {
  const input = h("input", {
    type: "password",
    required: true,
    autofocus: true,
    autocomplete: "current-password",
  });
  const form = h(
    "form",
    { class: "stack" },
    h("p", {}, wasWrong ? t("passphrase.wrong") : errorText("bad_passphrase")),
    h("label", { class: "field" }, t("passphrase"), input),
    h("button", { class: "button primary" }, t("continue")),
  );
  const dialog = openDialog(t("passphrase"), form);
  return new Promise((resolve, reject) => {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      resolve(input.value);
      dialog.close();
    });
    dialog.addEventListener("close", () => reject(new Refused("bad_passphrase")));
  });
}

/** Throws Refused. @param {object} table @returns {Promise<Ticket>} */
export async function openTable(table) {
  let passphrase = String(load("passphrase").value ?? "");
  for (let tries = 0; ; tries++) {
    try {
      const { code, token } = await request("api/tables", { ...table, passphrase });
      if (tries) save("passphrase", { value: passphrase });
      return { code, token };
    } catch (error) {
      if (codeOf(error) !== "bad_passphrase") throw error;
      passphrase = await askPassphrase(tries > 0);
    }
  }
}
