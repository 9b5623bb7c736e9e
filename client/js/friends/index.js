// Playing with friends: the page that opens a table, and the page that an invite leads to.

export { openInvitation } from "./join/invite-link.js";
export { openStartPage } from "./join/start-page.js";
export { syncTables, syncTickets } from "./people/ticket-sync.js";
