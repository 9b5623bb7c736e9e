// Opens a table or a class, asking for the server's passphrase if it wants one.

import { load, save } from "../device/storage.js";
import { h } from "../lib/dom.js";
import { errorText, t } from "../lib/i18n.js";
import { codeOf, Refused } from "../net/http.js";
import { requestTicket } from "../net/seats.js";
import { closeSheet, openSheet } from "./sheets.js";

/** @import { NewClass, NewTable } from "../lib/protocol.js" */

/** @param {boolean} wasWrong @returns {Promise<string>} */
const askPassphrase = (wasWrong) =>
  new Promise((resolve, reject) => {
    /** @param {SubmitEvent & {target: HTMLFormElement}} event */
    function onsubmit(event) {
      event.preventDefault();
      resolve(event.target.passphrase.value);
      closeSheet();
    }
    const input = h("input", {
      type: "password",
      name: "passphrase",
      required: true,
      autofocus: true,
      autocomplete: "current-password",
    });
    const form = () =>
      h(
        "form",
        { class: "stack", onsubmit },
        h("p", {}, wasWrong ? t("passphrase.wrong") : errorText("bad_passphrase")),
        h("label", { class: "field" }, t("passphrase"), input),
        h("button", { class: "button primary" }, t("continue")),
      );
    openSheet(
      () => ({ title: t("passphrase"), body: [form()] }),
      () => reject(new Refused("bad_passphrase")),
    );
  });

/** Throws Refused. @param {NewTable | NewClass} options @param {string} [path] */
export async function openTable(options, path = "api/tables") {
  let passphrase = String(load("passphrase").value ?? "");
  for (let tries = 0; ; tries++) {
    try {
      const ticket = await requestTicket(path, { ...options, passphrase }, options);
      if (tries) save("passphrase", { value: passphrase });
      return ticket;
    } catch (error) {
      if (codeOf(error) !== "bad_passphrase") throw error;
      passphrase = await askPassphrase(tries > 0);
    }
  }
}
