// What someone typed or pasted to find a table. Only the server knows what counts as a code.

import { CODE_LENGTH } from "../../shell/lib/protocol.js";
import { siteUrl } from "../../shell/lib/site.js";
import { deadline } from "../../shell/lib/time.js";
import { GIVE_UP_MS, Refused } from "../../shell/net/http.js";

const LONGEST_TYPED = 300;

/** The server leads any `t/…` to its table's own address. Throws Refused. @param {string} typed */
export async function codeIn(typed) {
  // Without its slashes, a link's host or port could pass for a code.
  const tail = typed.slice(-LONGEST_TYPED).replace(/^.*\/t\//is, "");
  // A proxy may rewrite slashes, and half an emoji cannot be put in an address.
  const text = tail.replace(/[/\\\p{Cs}]/gu, " ");
  const asking = { method: "HEAD", signal: deadline(GIVE_UP_MS) };
  const page = await fetch(siteUrl(`t/${encodeURIComponent(text)}`), asking).catch(() => undefined);
  if (!page || page.status >= 500) throw new Refused("offline");
  const code = page.url.slice(siteUrl("t/").length);
  if (!page.url.startsWith(siteUrl("t/")) || code.length !== CODE_LENGTH)
    throw new Refused("bad_code");
  return code;
}

/** The pass in a link made by Move to another device. @param {string} text */
export const passIn = (text) => text.match(/#pass=([\w-]+)/)?.[1];
