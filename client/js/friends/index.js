// Playing with friends: the page that opens a table, and the page that an invite leads to.

import { openInvitation as join } from "./join/invite-link.js";
import { openStartPage as gather } from "./join/start-page.js";

export const openStartPage = gather;
export const openInvitation = join;
