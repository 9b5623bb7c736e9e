// The first screen, and the classic table that it leads to.

import { reloadIfStale } from "../api.js";
import { CLASSIC_RULES, sameRules } from "../choices.js";
import { button, face, h, icon, picture, redraw, show } from "../dom.js";
import { errorText, t } from "../i18n.js";
import { choose, prefs } from "../prefs.js";
import { countGame, counts, recordFor } from "../records.js";
import { recentGames } from "../replays.js";
import { Session } from "../session.js";
import { siteUrl } from "../site.js";
import { cardFace, numbered } from "../table/cards.js";
import { Picker } from "../table/picker.js";
import { playSolo } from "../table/solo.js";
import { deviceTickets, forget, keep, setTabTicket, tabTicket } from "../tickets.js";
import { attempt } from "../ui/attempt.js";
import {
  choice,
  disclosure,
  levelChoice,
  littleOnesToggle,
  paceChoice,
  ruleToggles,
} from "../ui/fields.js";
import { toast } from "../ui/notify.js";
import { openTable } from "../ui/opening.js";
import { showNotice, tool, toolLink } from "../ui/page.js";
import { openSettings, prefToggle, teachToggle } from "../ui/settings.js";

/** @import { Ticket, View } from "../types.js" */

const PLACE = "classic";
const COMPUTERS = [["juno"], ["nova", "rex"], ["nova", "juno", "rex"]];

export function start() {
  const ticket = tabTicket(PLACE);
  if (ticket) play(ticket);
  else showHome();
}

/** @param {string} level @param {number} computers */
function recordLine(level, computers) {
  const { games, wins, best } = recordFor(level, computers);
  const values = {
    wins: t("count.wins", { count: wins }),
    best: t("count.books", { count: best }),
  };
  return games > 0 && h("p", { class: "record" }, icon("cup"), t("records.line", values));
}

const notCounted = () => h("p", { class: "record" }, t("records.notCounted"));

function showHome() {
  const basics = h("div", { class: "stack" });
  const extras = h("div", { class: "stack" });
  /** @param {number} count */
  const opponents = (count) =>
    h("span", { class: "faces" }, ...COMPUTERS[count - 1].map(face), String(count));
  function draw() {
    if (!basics.isConnected) return removeEventListener("prefs", draw);
    redraw(basics, prefs, () => [
      choice(t("computers"), [1, 2, 3], prefs.computers, opponents, (computers) =>
        choose({ computers }),
      ),
      levelChoice(prefs.level, (level) => choose({ level })),
      sameRules(prefs.rules, CLASSIC_RULES)
        ? recordLine(prefs.level, prefs.computers)
        : notCounted(),
    ]);
    redraw(extras, prefs, () => [
      h(
        "div",
        {},
        teachToggle(),
        littleOnesToggle(prefs, CLASSIC_RULES, choose),
        prefToggle("pictures"),
      ),
      paceChoice(prefs.pace, (pace) => choose({ pace })),
      ruleToggles(prefs.rules, (rules) => choose({ rules })),
    ]);
  }
  /** @param {string} name @param {string} key @param {string} path */
  const tile = (name, key, path) =>
    h("a", { class: "tile", href: siteUrl(path) }, icon(name), t(key));
  const [unfinished] = deviceTickets(PLACE);
  const isNewcomer = !unfinished && !recentGames().length;
  document.title = t("title");
  show(
    h(
      "div",
      { class: "page home" },
      h(
        "header",
        { class: "bar" },
        toolLink("cup", t("records"), "records"),
        tool("settings", t("settings"), openSettings),
      ),
      h(
        "div",
        { class: "hero" },
        h(
          "div",
          { class: "fan", dir: "ltr" },
          ...numbered(["AH", "7C", "JD", "QH", "KS"].map(cardFace)),
        ),
        h("h1", {}, t("title"), picture("cards", "fish", "mascot")),
      ),
      h(
        "div",
        { class: "panel" },
        button({ class: "button primary huge" }, () => attempt(newGame), icon("play"), t("play")),
        isNewcomer && button({ class: "link" }, () => attempt(learn), t("play.learn")),
        unfinished && button({}, () => play(unfinished), t("play.continue")),
        basics,
        disclosure(t("options"), extras),
      ),
      h(
        "nav",
        { class: "tiles" },
        tile("people", "friends", "friends"),
        tile("bolt", "duel", "duel"),
        tile("help", "guide", "guide"),
      ),
    ),
  );
  addEventListener("prefs", draw);
  draw();
}

function learn() {
  choose({ teach: true });
  return newGame();
}

async function newGame() {
  const { level, pace, rules, computers, face } = prefs;
  play(await openTable({ seats: computers + 1, level, pace, rules, face: face || null }));
}

/** @param {Ticket} ticket */
function play(ticket) {
  keep(PLACE, ticket);
  const session = new Session(ticket);
  function goHome() {
    session.close();
    setTabTicket(PLACE, null);
    showHome();
  }
  showNotice(t("connecting"), button({}, goHome, t("home")));
  // Counted as it arrives, so that a reload during the last animation loses nothing.
  session.on("state", ({ view, events }) => {
    countGame(view);
    if (view.result) forget(ticket);
    else if (events[0]?.type === "deal") keep(PLACE, ticket);
  });
  session.on("connect", reloadIfStale);
  session.on("end", (code) => {
    forget(ticket);
    goHome();
    toast(errorText(code));
  });
  /** @param {View} view */
  const afterGame = (view) => [
    counts(view) ? recordLine(view.options.level, view.seats.length - 1) : notCounted(),
    h(
      "div",
      { class: "row" },
      button(
        { class: "button primary", "data-key": "again" },
        () => session.send({ type: "rematch" }),
        t("play.again"),
      ),
      button({ "data-key": "change" }, goHome, t("play.change")),
    ),
  ];
  const home = () => tool("home", t("home"), goHome);
  const tools = () => [toolLink("help", t("guide"), "guide")];
  playSolo(session, { Controls: Picker, home, tools, afterGame }, "pace");
}
