// A finished game: its replay, its review and its seal.

import { recentGames } from "../shell/device/recent.js";
import { h } from "../shell/lib/dom.js";
import { errorText, t } from "../shell/lib/i18n.js";
import { publicRoot, siteUrl } from "../shell/lib/site.js";
import { codeOf, request } from "../shell/net/http.js";
import { icon } from "../shell/ui/art.js";
import { tool } from "../shell/ui/buttons.js";
import { reopen } from "../shell/ui/navigation.js";
import { homeLink, retryButton, showNotice, topBar } from "../shell/ui/page.js";
import { show } from "../shell/ui/screen.js";
import { sealLine } from "../shell/ui/seal.js";
import { shareableLink } from "../shell/ui/share-link.js";
import { openSheet } from "../shell/ui/sheets.js";
import { verdict } from "../table/model/sentences.js";
import { startAutoplay } from "./autoplay.js";
import { booksChart } from "./chart.js";
import { keyMoments, renderReview } from "./review.js";
import { cursor, replaySteps, viewOf } from "./state.js";
import { stepper } from "./stepper.js";

/** @import { Replay, Review, View } from "../shell/lib/protocol.js" */
/** @import { Visit } from "../shell/ui/navigation.js" */
/** @import { ReplayStep } from "./state.js" */

/** @param {Replay} replay */
function openShareSheet({ game, daily }) {
  const url = `${publicRoot}r/${game}`;
  openSheet(() => ({
    title: t("replay.share"),
    body: [
      h("p", {}, t("replay.share.about")),
      daily && h("p", { class: "notice" }, t("replay.spoils")),
      ...shareableLink(url, t("replay.link")),
    ],
  }));
}

/** @param {Review} review @param {View} view @param {ReplayStep[]} steps */
function replayPage({ replay, moments }, view, steps) {
  const { at, seat } = cursor.now;
  const file = { class: "button", href: siteUrl(`api/replays/${replay.game}`), download: true };
  const command = h("code", { dir: "ltr", translate: "no" }, "gofish verify FILE");
  return h(
    "div",
    { class: "page replay" },
    topBar(),
    h(
      "div",
      { class: "panel opening" },
      h(
        "header",
        {},
        h("h1", {}, `${t("replay")} · ${verdict(view, replay.result.winners)}`),
        tool("share", t("replay.share"), () => openShareSheet(replay)),
      ),
      keyMoments(view, steps, moments[seat]),
    ),
    stepper(view, steps, at),
    h(
      "div",
      { class: "panel closing" },
      h("h2", {}, t("review.chart")),
      booksChart(view, steps, at),
      h("h2", { class: "divider" }, t("review")),
      renderReview(view, steps, seat),
      h("h2", { class: "divider" }, t("replay.fair")),
      sealLine(replay.seal),
      h("p", {}, t("replay.verify"), " ", command),
      h("a", file, icon("download"), t("replay.download")),
    ),
  );
}

/** The server may need this long to review a very long game. */
const REVIEW_MS = 120_000;

/** @param {Visit} visit */
export async function openReplay({ signal, argument }) {
  showNotice(() => [t("loading"), homeLink()]);
  /** @type {Review | string} */
  const answer = await request(`api/replays/${argument}/review`, {}, REVIEW_MS).catch(codeOf);
  if (signal.aborted) return;
  if (typeof answer === "string")
    return showNotice(() => [errorText(answer), retryButton(reopen), homeLink()]);
  const { replay } = answer;
  const played = recentGames().find(({ game, kind }) => game === replay.game && kind !== "shared");
  const view = viewOf(answer, played?.seat ?? null);
  const steps = replaySteps(view, answer.steps);
  const firstPerson = replay.players.findIndex(({ kind }) => kind === "human");
  cursor.set({ at: 0, seat: view.you ?? Math.max(0, firstPerson), isAutoplaying: false });
  show(() => ({ title: t("replay"), body: [replayPage(answer, view, steps)] }));
  startAutoplay(steps, signal);
}
