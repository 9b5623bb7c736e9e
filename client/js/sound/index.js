// Tunes and speech. A table loads them for whoever listens.

export { checkVoice, retry, say, withdraw } from "./speech.js";
export { playOn } from "./tunes.js";
