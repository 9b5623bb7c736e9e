// Opens a class, as its teacher.

import { openTable } from "../shell/ui/open-table.js";
import { optionsFor } from "./options.js";
import { keepTicket } from "./tickets.js";

/** @import { Chosen } from "./options.js" */

/** Throws Refused. @param {Chosen} chosen */
export const createClass = async (chosen) =>
  keepTicket(await openTable(optionsFor(chosen), "api/classes"), "teacher");
