// Tunes and speech. A table loads them for whoever listens.

export { say } from "./speech.js";
export { playOn } from "./tunes.js";
