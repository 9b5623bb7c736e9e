// The report's sheet. It is fetched, and is on the page, only while the teacher has it open.

import { today } from "../shell/device/recent.js";
import { h } from "../shell/lib/dom.js";
import { language, t } from "../shell/lib/i18n.js";
import { siteUrl } from "../shell/lib/site.js";
import { slice } from "../shell/lib/state.js";
import { deadline, repeatWhileShown } from "../shell/lib/time.js";
import { codeOf, post, Refused } from "../shell/net/http.js";
import { loadPart } from "../shell/net/parts.js";
import { icon } from "../shell/ui/art.js";
import { button } from "../shell/ui/buttons.js";
import { saveFile } from "../shell/ui/download.js";
import { disclosure } from "../shell/ui/fields.js";
import { toast } from "../shell/ui/messages.js";
import { attempt } from "../shell/ui/screen.js";
import { closeSheet, openSheet, sheets } from "../shell/ui/sheets.js";
import { teachersView, titleOf, troubleNotice } from "./connection.js";
import { linesToPractise } from "./practice.js";
import { pupilsTable, wordsTable } from "./report-tables.js";
import { usePack } from "./settings.js";

/** @import { Ticket } from "../shell/device/tickets.js" */
/** @import { Report } from "../shell/lib/protocol.js" */
/** @import { Session } from "../table/net/session.js" */

const REFRESH_MS = 4000;
const GIVE_UP_MS = 20_000;

const opened = slice("classReport", { report: /** @type {Report | undefined} */ (undefined) });

/** @param {Ticket} ticket @returns {Promise<Report>} */
const fetchReport = ({ code, token }) =>
  post(`api/classes/${code}/report`, { token, format: "json" });

/** As bytes, since reading it as text would drop the mark that Excel needs. @param {Ticket} ticket */
async function fetchCsv({ code, token }) {
  const file = await fetch(siteUrl(`api/classes/${code}/report`), {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ token }),
    signal: deadline(GIVE_UP_MS),
  })
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => Promise.reject(new Refused("offline")));
  if (!file) throw new Refused("other");
  return file;
}

/** @param {Ticket} ticket */
const saveCsv = (ticket) =>
  attempt(
    () => fetchCsv(ticket),
    (file) => saveFile(file, `gofish-class-${ticket.code}-${today()}.csv`),
  );

/** @param {Session} session @param {Report} report @param {any} packs That part. */
function practise(session, { lines }, { checkedPack, keepPack, openSharing, preview }) {
  const { pack } = teachersView().options;
  const words = linesToPractise(lines, pack.words ?? []);
  const title = t("class.practice.title", { date: today() });
  const { lang, langs } = pack;
  const made = checkedPack({ pack: { words, title, lang, langs } });
  if (!made) return toast(t("class.practice.few"));
  const isKept = keepPack(made);
  function use() {
    if (!usePack(session, { ...made, rules: { ...made.rules, recall: true } })) return;
    sheets.reset();
    toast(t("class.practice.used"));
  }
  closeSheet();
  openSheet(() => ({
    title,
    body: [
      preview(made),
      h("p", {}, t(isKept ? "class.practice.kept" : "class.practice.unsaved")),
      button({ class: "button primary" }, use, t("class.practice.use")),
      button({}, () => openSharing(made), icon("share"), t("class.practice.share")),
    ],
  }));
}

/** @param {Session} session @param {Report} report */
function reportBody(session, report) {
  if (!report.lines.length) {
    const key = teachersView().options.rules.recall ? "class.report.none" : "class.report.off";
    return [h("p", {}, t(key))];
  }
  const makePack = () =>
    attempt(
      () => loadPart("packs"),
      (packs) => practise(session, report, packs),
    );
  const hasMistakes = report.lines.some(({ wrong }) => wrong);
  return [
    h(
      "div",
      { class: "row" },
      hasMistakes &&
        button({ key: "practise", class: "button primary" }, makePack, t("class.practice")),
      button({}, () => print(), icon("print"), t("class.report.print")),
      button({}, () => saveCsv(session.ticket), icon("download"), t("class.report.save")),
    ),
    // Folded, so that the hard words can be talked over with the whole class.
    disclosure(t("class.report.pupils"), pupilsTable(report)),
    h("h3", {}, t("class.report.words")),
    wordsTable(report),
  ];
}

/** @param {Session} session @param {Report} first */
function showReport(session, first) {
  let latest = first;
  /** @param {Report} report */
  function update(report) {
    latest = report;
    if (opened.now.report) opened.set({ report });
  }
  opened.set({ report: first });
  const stop = repeatWhileShown(() => fetchReport(session.ticket).then(update, codeOf), REFRESH_MS);
  openSheet(
    () => ({
      title: t("class.report"),
      body: [
        troubleNotice(),
        h("div", { class: "class-report stack" }, reportBody(session, latest)),
      ],
    }),
    () => {
      stop();
      opened.reset();
    },
  );
}

/** @param {Session} session */
export const openReport = (session) =>
  attempt(
    () => fetchReport(session.ticket),
    (report) => showReport(session, report),
  );

/** It is outside the sheet, since a dialog cannot run over several pages. */
export function printedReport() {
  const { report } = opened.now;
  return (
    report &&
    h(
      "div",
      { class: "printed-report" },
      h("h1", {}, t("class.report")),
      h(
        "p",
        {},
        h("bdi", {}, titleOf(teachersView().options)),
        " · ",
        new Date().toLocaleDateString(language.now.tag, { dateStyle: "long" }),
      ),
      h("h2", {}, t("class.report.words")),
      wordsTable(report),
      h("h2", {}, t("class.report.pupils")),
      pupilsTable(report),
    )
  );
}
