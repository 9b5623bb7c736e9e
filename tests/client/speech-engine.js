// A speech engine that takes time, and has the faults of real ones. The browser tests use it too.

export class Utterance {
  constructor(text) {
    this.text = text;
  }
}

export class SpeechEngine {
  /** Each utterance that began, with `isWhole` once it was said to its end. */
  heard = [];
  voices = [];
  /** As on iOS before a gesture: it takes an utterance, and nothing happens. */
  isLocked = false;
  reportsEnd = true;
  /** How many of the next utterances end in an error. */
  failures = 0;
  #queue = [];
  #timer;
  #cancelledAt = Number.NEGATIVE_INFINITY;

  constructor(msPerLetter) {
    this.msPerLetter = msPerLetter;
  }

  get speaking() {
    return this.#queue.length > 0;
  }

  get pending() {
    return this.#queue.length > 1;
  }

  getVoices() {
    return this.voices;
  }

  speak(utterance) {
    // WebKit's bug 191745.
    const followsCancel = Date.now() - this.#cancelledAt < 100;
    if (followsCancel || this.isLocked) return;
    if (this.failures > 0) {
      this.failures--;
      setTimeout(() => utterance.onerror?.({ error: "synthesis-failed" }), 10);
    } else if (this.#queue.push(utterance) === 1) this.#begin();
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#cancelledAt = Date.now();
    for (const utterance of this.#queue.splice(0))
      setTimeout(() => utterance.onerror?.({ error: "interrupted" }), 400);
  }

  #begin() {
    const [utterance] = this.#queue;
    const { text, lang, voice } = utterance;
    const record = { text, lang, voice: voice?.name, isWhole: false };
    if (text) this.heard.push(record);
    const end = () => {
      record.isWhole = true;
      this.#queue.shift();
      if (this.speaking) this.#begin();
      if (this.reportsEnd) utterance.onend?.();
    };
    this.#timer = setTimeout(() => {
      utterance.onstart?.();
      this.#timer = setTimeout(end, text.length * this.msPerLetter);
    }, this.msPerLetter);
  }
}
