// The first screen.

import { choose, chooseTeaching, prefs } from "../device/prefs.js";
import { recentGames, storedDays, today } from "../device/recent.js";
import { deviceTickets, forget, remember, setTabTicket } from "../device/tickets.js";
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { CLASSIC_RULES, COMPUTER_COUNTS, LITTLE_ONES, sameRules } from "../lib/options.js";
import { codeOf } from "../net/http.js";
import { loadPart } from "../net/parts.js";
import { computerFaces, icon, picture, SCENERY } from "../ui/art.js";
import { button, link, toolLink } from "../ui/buttons.js";
import { cardBacks, cardFace, numbered } from "../ui/cards.js";
import { choice, disclosure, levelChoice, paceChoice, ruleToggles } from "../ui/fields.js";
import { navigate } from "../ui/navigation.js";
import { openTable } from "../ui/open-table.js";
import { topBar } from "../ui/page.js";
import { attempt, show } from "../ui/screen.js";
import { confirmThen } from "../ui/sheets.js";
import { winsLine, withProgress } from "../ui/wins.js";
import { yourTables } from "./your-tables.js";

/** @import { Prefs } from "../device/prefs.js" */
/** @import { Ticket } from "../device/tickets.js" */
/** @import { VNode } from "../lib/dom.js" */
/** @import { NewTable } from "../lib/protocol.js" */

/** @param {VNode} button */
function besideDaily(button) {
  const { game, token } = storedDays()[today()] ?? {};
  const isDone = Boolean(game);
  const mark = isDone ? icon("check") : String(new Date().getDate());
  const leaf = h("span", { class: "leaf", "aria-hidden": true }, mark);
  const attributes = { class: "button daily", title: isDone && t("daily.done") };
  const badge = Object.keys(storedDays()).length > 0 && withProgress(({ streak }) => streak());
  const label = h("span", {}, t("daily"), " ", token && h("small", {}, t("continue")));
  const daily = link(attributes, "daily", leaf, label);
  return h("div", { class: "with-daily" }, button, daily, badge);
}

/** @param {number} count */
const opponents = (count) => h("span", { class: "faces" }, computerFaces(count), String(count));

/** @param {Prefs} chosen */
const setup = (chosen) => [
  h(
    "div",
    { class: "stack" },
    choice("computers", COMPUTER_COUNTS, chosen.computers, opponents, (computers) =>
      choose({ computers }),
    ),
    levelChoice(chosen.level, (level) => choose({ level })),
    winsLine(chosen.level, chosen.computers, sameRules(chosen.rules, CLASSIC_RULES)),
  ),
  disclosure(
    t("options"),
    paceChoice(chosen.pace, (pace) => choose({ pace })),
    ruleToggles(chosen.rules, (change) => choose({ rules: { ...chosen.rules, ...change } })),
  ),
];

/** Play with friends lists them all. */
const TABLES_SHOWN = 2;

/** @param {Ticket} ticket */
export const sit = ({ code, token }) => navigate("", { classic: { code, token } });

/** @param {NewTable} options @param {Ticket} [abandoned] Given up only once the new table is there. */
function deal(options, abandoned) {
  attempt(
    () => openTable({ ...options, face: prefs.now.face || null }),
    (ticket) => {
      if (abandoned) forget(abandoned);
      remember("classic", ticket);
      sit(ticket);
    },
  );
}

/** @param {Ticket} [abandoned] */
export function newGame(abandoned) {
  const { level, pace, rules, computers } = prefs.now;
  deal({ seats: computers + 1, level, pace, rules }, abandoned);
}

function learnLink() {
  function learn() {
    chooseTeaching(true);
    newGame();
  }
  return button({ class: "link" }, learn, `${t("play.learn")} ${t("pref.teach")}`);
}

/** Their row has its height from the start, so that nothing moves when they come. @param {Ticket[]} tickets */
function otherGames(tickets) {
  const isLeft = Object.entries(storedDays()).some(([date, day]) => day?.token && date !== today());
  if (!tickets.length && !isLeft) return undefined;
  const row = withProgress((progress) => progress.otherGames(tickets));
  return h("div", { class: "unfinished" }, row);
}

function waysToPlay() {
  const games = deviceTickets("classic");
  const unfinished =
    games.find(({ label }) => label?.kind === "classic") ?? games.find(({ label }) => !label);
  const others = otherGames(games.filter((game) => game !== unfinished));
  const lead = { class: "button primary huge" };
  if (!unfinished) {
    return [
      besideDaily(button(lead, () => newGame(), icon("play"), t("play"))),
      others ?? (!recentGames().length && learnLink()),
    ];
  }
  const wording = () => ({ question: t("play.new.confirm"), verb: t("play.new") });
  return [
    button(lead, () => sit(unfinished), icon("play"), t("play.continue")),
    besideDaily(button({}, () => confirmThen(wording, () => newGame(unfinished)), t("play.new"))),
    others,
  ];
}

/** @param {string} name @param {string} path Also names the label's message. */
const tile = (name, path) => link({ class: "tile" }, path, icon(name), t(path));

/** Its game has sound, which browsers let start only from a tap such as this. */
const littleOnesTile = () =>
  button(
    { class: "tile", "data-sounds": true },
    () => deal(LITTLE_ONES),
    icon("duck"),
    t("little"),
  );

/** @param {VNode} face */
const onLilyPad = (face) =>
  h("div", { "aria-hidden": true }, picture("pond", "pad", ""), cardBacks(3), face);

const firstScreen = () =>
  h(
    "div",
    { class: "page home" },
    SCENERY,
    h("div", { class: "jetty" }),
    topBar(toolLink("cup", t("records"), "records")),
    h(
      "div",
      { class: "hero" },
      h(
        "div",
        { class: "fan", dir: "ltr" },
        numbered(["AH", "7C", "JD", "QH", "KS"].map(cardFace)),
      ),
      h("h1", {}, t("title"), picture("cards", "fish", "mascot")),
      h("div", { class: "rivals" }, computerFaces(prefs.now.computers).map(onLilyPad)),
    ),
    h("div", { class: "panel" }, waysToPlay(), yourTables(TABLES_SHOWN), setup(prefs.now)),
    h(
      "nav",
      { class: "tiles" },
      tile("people", "friends"),
      littleOnesTile(),
      tile("cards", "packs"),
      tile("help", "guide"),
    ),
  );

export function openFirstScreen() {
  setTabTicket("classic", null);
  show(() => ({ title: "", body: [firstScreen()] }));
  // The table loads behind this screen. If that fails, pressing Play will say so.
  setTimeout(() => loadPart("solo").catch(codeOf));
}
