// Moves between screens without loading the page again, and keeps the first screen behind a table.

import { asObject } from "../device/storage.js";
import { currentPath, siteUrl } from "../lib/site.js";

/**
 * @typedef {object} Visit
 * @property {AbortSignal} signal Aborts when the visitor goes elsewhere.
 * @property {string} argument The code or game in the address.
 */

/** The first screen shares its address with the classic table, so its entry says which it is. */
const FIRST_SCREEN = { classic: null };

let visit = new AbortController();
/** @type {(signal: AbortSignal) => void} */
let openAddress;
let isGoingBack = false;
let isUndoing = false;
/** Of the present visit's entry, which a step through the history has already left. */
let isAboveHome = false;
/** Its address, if that entry is a spare one. */
let spareAt = "";
/** @type {(() => boolean) | undefined} */
let refusesBack;

const entry = () => asObject(history.state);
const isAtFirstScreen = () => !currentPath() && !entry().classic;

/** End the present visit, and open whatever the address and its history entry now say. */
export function reopen() {
  isGoingBack = false;
  isAboveHome = Boolean(entry().aboveHome);
  spareAt = entry().spare ? location.href : "";
  refusesBack = undefined;
  visit.abort();
  visit = new AbortController();
  openAddress(visit.signal);
}

/** For this visit: the browser's Back is undone whenever `refuses` says so. @param {() => boolean} refuses */
export function guardBack(refuses) {
  refusesBack = refuses;
  // Safari's Back leaves the site from an entry that was pushed with no tap, so a tap pushes it again.
  const pushAgain = () => entry().untapped && !isUndoing && pushAboveHome(false);
  addEventListener("touchend", pushAgain, { signal: visit.signal });
}

/** Makes sure that Back stays on this site, and so can close a sheet. */
export function catchBack() {
  if (isAboveHome || spareAt || isGoingBack || isUndoing) return;
  history.pushState({ ...entry(), spare: true }, "");
  spareAt = location.href;
}

/** @param {() => boolean} closesSheet */
function onStep(closesSheet) {
  const wasUndoing = isUndoing;
  const isBack = !wasUndoing && !isGoingBack;
  const isBackHome = isBack && isAboveHome && isAtFirstScreen();
  const isOffSpare = isBack && spareAt === location.href;
  isUndoing = (isBackHome || isOffSpare) && (closesSheet() || Boolean(refusesBack?.()));
  if (isUndoing) history.forward();
  else if (isOffSpare) {
    // With no sheet to close, Back goes where it would have gone without the spare entry.
    spareAt = "";
    history.back();
  } else if (!wasUndoing || !(entry().spare || (entry().aboveHome && !isAtFirstScreen()))) reopen();
}

/** @param {typeof openAddress} open @param {() => boolean} closesSheet Back does that first, if it can. */
export function startNavigation(open, closesSheet) {
  openAddress = open;
  // These are relative, and the page's address will change under them.
  for (const link of document.querySelectorAll("link")) {
    if (/icon|manifest/.test(link.rel)) link.setAttribute("href", link.href);
  }
  addEventListener("popstate", () => onStep(closesSheet));
  reopen();
}

/**
 * With no path and no tickets, this leads to the first screen.
 * @param {string} path
 * @param {Record<string, unknown>} [tickets] By place, for the new history entry.
 */
export function navigate(path, tickets) {
  if (isGoingBack || (path && path === currentPath())) return;
  if (!path && !tickets && entry().aboveHome) {
    isGoingBack = true;
    return history.back();
  }
  const state = { ...FIRST_SCREEN, ...tickets, aboveHome: isAtFirstScreen() };
  history[spareAt ? "replaceState" : "pushState"](state, "", siteUrl(path));
  reopen();
}

export const goHome = () => navigate("");

/** Like navigate, but Back will not return here. @param {string} path @param {Record<string, unknown>} tickets */
export function redirect(path, tickets) {
  history.replaceState({ ...entry(), ...tickets }, "", siteUrl(path));
  reopen();
}

/** @param {boolean} untapped It may be that no tap led to this. */
function pushAboveHome(untapped) {
  [isAboveHome, spareAt] = [true, ""];
  const [here, state] = [location.href, entry()];
  history.replaceState(FIRST_SCREEN, "", siteUrl(""));
  history.pushState({ ...state, aboveHome: true, spare: false, untapped }, "", here);
}

/** So that Back reaches the first screen, even for someone who came by a link. */
export function putHomeBehind() {
  if (!entry().aboveHome) pushAboveHome(true);
}
