// Playing with friends starts here: go back to a table, open one, or type the code of one.

import { packFrom, seatCounts } from "../../cards/pack.js";
import { choose } from "../../shell/device/prefs.js";
import { asObject } from "../../shell/device/storage.js";
import { yourTables } from "../../shell/home/your-tables.js";
import { h } from "../../shell/lib/dom.js";
import { t } from "../../shell/lib/i18n.js";
import { LITTLE_ONES } from "../../shell/lib/options.js";
import { SEAT_COUNTS } from "../../shell/lib/protocol.js";
import { codeOf, Refused } from "../../shell/net/http.js";
import { loadPart } from "../../shell/net/parts.js";
import { icon } from "../../shell/ui/art.js";
import { button } from "../../shell/ui/buttons.js";
import { navigate, redirect } from "../../shell/ui/navigation.js";
import { openTable } from "../../shell/ui/open-table.js";
import { page } from "../../shell/ui/page.js";
import { attempt, show } from "../../shell/ui/screen.js";
import { lastSettings, USUAL_SETTINGS } from "../lobby/last-settings.js";
import { packLabel } from "../lobby/pack.js";
import {
  identityForm,
  keepIdentity,
  named,
  resetIdentity,
  typedIdentity,
} from "../people/identity.js";
import { syncTables } from "../people/ticket-sync.js";
import { codeIn, passIn } from "./code.js";
import { invitationTo } from "./join-page.js";

/** @import { Ticket } from "../../shell/device/tickets.js" */
/** @import { NewTable } from "../../shell/lib/protocol.js" */

/** The two who share the device, and a friend who is far away. */
const SHARED_SEATS = 3;

/** The pack and rules that the gallery has sent here, if it did. */
const packChosen = () => history.state?.chosen;

/** With the pack as it is now on this device, and no more seats than it can deal to. @param {NewTable} options */
async function upToDate(options) {
  const [pack, rules] = [asObject(options.pack), asObject(options.rules)];
  const successor =
    pack.words && (await loadPart("packs")).successorOf({ pack, rules }, SEAT_COUNTS[0]);
  const current = { ...options, ...successor };
  return {
    ...current,
    seats: seatCounts(packFrom(current.pack ?? {}, {}))
      .filter((count) => count <= current.seats)
      .at(-1),
  };
}

/** @param {NewTable} options */
async function openAsBefore(options) {
  const usual = { ...USUAL_SETTINGS, ...options };
  // A room's table would be cramped by the small pack of a family's last game.
  if (options.sit === false) return openTable(await upToDate(usual));
  return openTable(await upToDate({ ...lastSettings(), ...options })).catch(async (error) => {
    // Stored settings may be damaged, or past this server's limits.
    if (!["bad_message", "too_large"].includes(codeOf(error))) throw error;
    return openTable(await upToDate(usual));
  });
}

/** @param {NewTable} options @param {Partial<Ticket>} [marks] */
function open(options, marks) {
  const host = typedIdentity();
  choose(host);
  const name = options.sit === false && !host.name.trim() ? t("host") : named(host).name;
  // The last table may have been for little ones, but this pack was not chosen for them.
  const pack = packChosen() && { ...packChosen(), little_ones: false };
  attempt(
    () => openAsBefore({ mode: "friends", ...host, name, ...pack, ...options }),
    (ticket) => redirect(`t/${ticket.code}`, { [ticket.code]: { ...ticket, ...marks } }),
  );
}

/** A wrong code is refused here, where it can still be mended. @param {string} typed */
async function tableIn(typed) {
  const code = await codeIn(typed);
  const answer = await invitationTo(code);
  if (answer === "no_such_table") throw new Refused(answer);
  return { code, invitation: typeof answer === "string" ? undefined : answer };
}

/** @param {SubmitEvent & {target: HTMLFormElement}} event */
function join(event) {
  event.preventDefault();
  const typed = event.target.code.value;
  keepIdentity();
  attempt(
    () => tableIn(typed),
    ({ code, invitation }) => navigate(`t/${code}`, { pass: passIn(typed), invitation }),
  );
}

const CODE_FIELD = h("input", {
  name: "code",
  required: true,
  dir: "ltr",
  autocomplete: "off",
  autocapitalize: "characters",
  spellcheck: "false",
  enterkeyhint: "go",
});

/** @param {string} name Its icon. @param {string} key @param {() => void} action @param {boolean} [sounds] */
const otherWay = (name, key, action, sounds) =>
  button(
    { class: "button way", "data-sounds": sounds },
    action,
    icon(name),
    h("span", {}, t(key), " ", h("small", {}, t(`${key}.about`))),
  );

export function openStartPage() {
  resetIdentity([]);
  syncTables();
  show(() =>
    page(
      t("friends"),
      packChosen() ? packLabel(packChosen()) : yourTables(),
      identityForm(t("friends.open"), () => open({})),
      h(
        "div",
        { class: "ways" },
        !packChosen() &&
          otherWay("duck", "friends.little", () => open({ ...LITTLE_ONES, seats: 2 }), true),
        otherWay("phone", "friends.share", () => open({ seats: SHARED_SEATS }, { shared: true })),
        otherWay("screen", "friends.host", () =>
          open({ sit: false, seats: Math.max(...SEAT_COUNTS) }),
        ),
      ),
      h("h2", { class: "divider" }, t("friends.invited")),
      h(
        "form",
        { class: "inline", onsubmit: join },
        h("label", { class: "field" }, t("friends.code"), CODE_FIELD),
        h("button", { class: "button" }, t("friends.join")),
      ),
    ),
  );
}
