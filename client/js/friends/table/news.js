// Tells the table about comings and goings, by comparing one view with the last.

import { isolate, t } from "../../shell/lib/i18n.js";
import { sentence } from "../../table/model/sentences.js";
import { isChanged } from "../lobby/last-settings.js";
import { hostOf, onlookersAs, playersIn } from "../people/roles.js";

/** @import { State, View } from "../../shell/lib/protocol.js" */

/** @param {View} view */
const playersById = (view) => new Map(playersIn(view).map((person) => [person.id, person]));

/** @param {View} before @param {View} after */
export function* newsBetween(before, after) {
  const [were, are] = [playersById(before), playersById(after)];
  for (const [id, { name }] of are) {
    const old = were.get(id)?.name;
    if (old === undefined) yield t("news.joined", { name: isolate(name) });
    else if (old !== name) yield t("news.renamed", { old: isolate(old), name: isolate(name) });
  }
  for (const [id, { name }] of were)
    if (!are.has(id)) yield t("news.left", { name: isolate(name) });
  for (const { id, name, covered } of after.seats) {
    const wasCovered = before.seats.find((seat) => seat.id === id)?.covered;
    if (covered !== wasCovered)
      yield t(covered ? "news.covered" : "news.back", { name: isolate(name) });
  }
  for (const { id, name } of after.hosting ? onlookersAs(after, "watcher") : []) {
    const isNew = !before.onlookers?.some((one) => one.id === id);
    if (isNew) yield t("news.watching", { name: isolate(name || t("watcher.unnamed")) });
  }
}

/** For someone who is back, until they have asked for themselves. @param {State} snapshot */
export function* newsOnReturn({ view, events }) {
  const asks = events.flatMap((event) =>
    (event.type === "ask" || event.type === "slip") && event.seat === view.you ? event : [],
  );
  const last = asks.at(-1);
  if (view.phase === "playing" && last && "by" in last && last.by === "cover")
    yield t("news.back.you");
}

/** @param {View} view */
export function hostNews(view) {
  const host = hostOf(view);
  const key = view.standing_in ? "news.standIn" : "news.host";
  return host?.id === view.me ? t(`${key}.you`) : t(key, { name: isolate(host?.name ?? "") });
}

/** For those who stay on a shared device. @param {string} name @param {string} why */
export function lossNews(name, why) {
  if (["refused", "overtaken"].includes(why)) return t(`farewell.${why}`);
  const key = ["moved", "claimed"].includes(why) ? "news.moved" : "news.left";
  return t(key, { name: isolate(name) });
}

/** What a viewer sees change in its place, and a listener must be told. @param {View} before @param {View} after */
export function* quietNewsBetween(before, after) {
  for (const [seat, { rematch }] of after.seats.entries()) {
    const isNewVote = rematch && !before.seats[seat]?.rematch && after.mode === "friends";
    if (isNewVote) yield sentence(after, "news.rematch", { seat });
  }
  if (isChanged(before.options, after.options) && !after.hosting) yield t("news.settings");
}
