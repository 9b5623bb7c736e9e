// Tells a class from a table, since their codes and their tokens look alike.

import { codeOf, request } from "../../shell/net/http.js";

/** Throws Refused if the server does not tell. @param {string} code */
export async function isClassCode(code) {
  const answer = await request(`api/tables/${code}`).catch((error) => {
    if (!["class_code", "locked", "removed"].includes(codeOf(error))) throw error;
    return error.code;
  });
  return answer === "class_code";
}

/** @param {string} id A person's, in a class. */
export const roleInClass = (id) => (id === "teacher" ? "teacher" : "pupil");
