// What each address opens. server/gofish/assets/pages.py serves the page at the same addresses.

import { tabTicket } from "./device/tickets.js";
import { openFirstScreen } from "./home/first-screen.js";
import { errorText } from "./lib/i18n.js";
import { currentPath } from "./lib/site.js";
import { codeOf } from "./net/http.js";
import { loadPart } from "./net/parts.js";
import { homeLink, retryButton, showLoading, showNotice } from "./ui/page.js";

/** @import { Visit } from "./ui/navigation.js" */

/** An address, a part, and the function in that part's index.js. @type {[RegExp, string, string][]} */
const ROUTES = [
  [/^$/, "solo", "openClassic"],
  [/^duel$/, "duel", "openDuel"],
  [/^daily(?:\/([^/]+))?$/, "daily", "openDaily"],
  [/^guide$/, "guide", "openGuide"],
  [/^friends$/, "friends", "openStartPage"],
  [/^packs$/, "packs", "openPacks"],
  [/^records$/, "records", "openRecords"],
  [/^t\/([^/]+)$/, "friends", "openInvitation"],
  [/^r\/([^/]+)$/, "replay", "openReplay"],
];
// A part that comes sooner than this needs no waiting screen.
const PROMPT_MS = 300;

/** @param {AbortSignal} signal */
export async function openAddress(signal) {
  const path = currentPath();
  if (!path && !tabTicket("classic")) return openFirstScreen();
  const route = ROUTES.find(([pattern]) => pattern.test(path));
  if (!route) return showNotice(() => [errorText("not_found"), homeLink()]);
  const [pattern, part, name] = route;
  const timer = setTimeout(() => signal.aborted || showLoading(), PROMPT_MS);
  try {
    /** @type {(visit: Visit) => void} */
    const open = (await loadPart(part))[name];
    if (!signal.aborted) open({ signal, argument: pattern.exec(path)?.[1] ?? "" });
  } catch (error) {
    const code = codeOf(error);
    // A browser remembers a script that failed until the page is loaded again.
    const reload = () => location.reload();
    if (!signal.aborted) showNotice(() => [errorText(code), retryButton(reload), homeLink()]);
  } finally {
    clearTimeout(timer);
  }
}
