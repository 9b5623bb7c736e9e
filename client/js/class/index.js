// A class on one code: the teacher's page, the projector's and a pupil's.

export { openClass } from "./arrival.js";
export { createClass } from "./create.js";
