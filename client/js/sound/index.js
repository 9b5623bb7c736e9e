// Tunes and speech. A table loads them for whoever listens.

export { playOn } from "./tunes.js";
export { say } from "./voices.js";
