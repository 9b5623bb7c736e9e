// The page for the whole room: how to join, and how far each table has got. It singles nobody out.

import { codeTag, inviteQr, inviteUrl } from "../friends/lobby/invite.js";
import { h } from "../shell/lib/dom.js";
import { t } from "../shell/lib/i18n.js";
import { siteUrl } from "../shell/lib/site.js";
import { face, icon, nameTag } from "../shell/ui/art.js";
import { tool } from "../shell/ui/buttons.js";
import { show } from "../shell/ui/screen.js";
import { stayAwake } from "./awake.js";
import { teachersView, titleOf, troubleNotice } from "./connection.js";
import { presentIn, roundButtons, roundText, tableCards } from "./rounds.js";

/** @import { TeachersView } from "../shell/lib/protocol.js" */
/** @import { Session } from "../table/net/session.js" */

const QUERY = "?projector";

export const isProjector = () => location.search === QUERY;

/** A window, which can be dragged to the other screen. @param {string} code */
export const openProjector = (code) =>
  window.open(siteUrl(`t/${code}${QUERY}`), `projector ${code}`, "popup,width=1024,height=768");

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

/** @param {TeachersView} view */
function howToJoin({ code, locked }) {
  const address = inviteUrl(code).replace(/^https?:\/\//, "");
  const text = h(
    "div",
    {},
    h("p", {}, t(locked ? "class.locked" : "class.scan")),
    h(
      "p",
      {
        class: "class-address",
        dir: "ltr",
        translate: "no",
        style: { "--length": address.length },
      },
      address,
    ),
    codeTag(code),
  );
  return h("div", { class: "how-to-join" }, text, inviteQr(code));
}

/** @param {TeachersView} view */
function gathering(view) {
  const present = presentIn(view);
  const names = present.map((one) => h("li", { key: one.id }, face(one.face), nameTag(one.name)));
  // The names share one area, so each shrinks with the root of their number.
  const style = { "--crowd": Math.sqrt(Math.max(12, present.length)) };
  return h("ul", { class: "class-crowd", style }, names);
}

/** The tables share the screen, however many there are. @param {TeachersView} view */
function progress(view) {
  const count = Math.max(1, view.tables.length);
  const rows = Math.max(1, Math.round(Math.sqrt(count / 2)));
  const style = {
    "--rows": rows,
    "--columns": Math.max(2, Math.ceil(count / rows)),
    "--seats": Math.max(2, ...view.tables.map(({ seats }) => seats.length)),
  };
  return h("div", { class: "class-progress", style }, tableCards(view));
}

/** @param {Session} session */
function projector(session) {
  const view = teachersView();
  const heading = view.playing
    ? roundText(view)
    : t("class.present", { present: presentIn(view).length });
  const footer = h(
    "div",
    { class: "projector-foot" },
    h("p", { role: "status" }, heading),
    troubleNotice(),
    roundButtons(view, session),
    document.fullscreenEnabled && tool("screen", t("class.fullScreen"), toggleFullScreen),
  );
  const look = h("p", { class: "class-look" }, icon("eye"), t("class.look"));
  const body = h(
    "div",
    { class: "projector", "data-playing": view.playing },
    h("h1", { class: "unseen" }, titleOf(view.options)),
    howToJoin(view),
    h("h2", { class: "unseen" }, t("class.pupils")),
    view.playing ? (view.paused ? look : progress(view)) : gathering(view),
    footer,
  );
  return { title: t("class.projector"), body: [body] };
}

/** @param {Session} session @param {AbortSignal} signal */
export function showProjector(session, signal) {
  show(() => projector(session));
  stayAwake(signal);
}
