// Runs what a button asks of the server: once at a time, and saying so if it is refused.

import { codeOf } from "../api.js";
import { errorText } from "../i18n.js";
import { toast } from "./notify.js";

/** @param {() => Promise<void>} action */
export async function attempt(action) {
  const { classList } = document.body;
  if (classList.contains("busy")) return;
  classList.add("busy");
  try {
    await action();
  } catch (error) {
    toast(errorText(codeOf(error)));
  } finally {
    classList.remove("busy");
  }
}
