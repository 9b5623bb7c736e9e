// Says one line at a time, and decides what waits, what goes first and what is dropped.

/** @import { Segment } from "./voices.js" */

/**
 * For each kind of line, the kinds that it makes stale. Those are dropped if they are still waiting,
 * but only what it `cuts` is stopped half said.
 * @satisfies {Record<string, {drops: string[], cuts?: string[]}>}
 */
const KINDS = {
  /** What to do now. If it cannot be said, it is kept for `retry`. */
  instruction: { drops: ["instruction"] },
  correction: { drops: ["correction"] },
  /** Something that the whole game turns on. */
  notice: { drops: [] },
  ask: { drops: ["ask", "news", "name", "tip", "hint"], cuts: ["tip", "hint"] },
  news: { drops: [] },
  tip: { drops: ["tip"], cuts: ["tip"] },
  hint: { drops: ["hint", "tip", "news"], cuts: ["hint", "tip"] },
  /** A tapped card's. It lets every other line go first, and is soon too late. */
  name: { drops: ["name"] },
};

/**
 * @typedef {keyof typeof KINDS} Kind
 * @typedef {{kind: Kind, segments: Segment[], at: number}} Line
 */

const NAME_WAITS_MS = 1000;
/** WebKit drops an utterance that follows `cancel()` at once. */
const AFTER_CANCEL_MS = 250;
/** An engine that is still idle after this has dropped the utterance. */
const START_MS = 1000;
/** Far slower than any voice, for an engine that never reports the end. @param {string} text */
const longestMs = (text) => 3000 + 150 * text.length;

/** @param {Line | undefined} line */
const textOf = (line) => line?.segments.map(({ text }) => text).join("");

export class SpeechQueue {
  /** @type {Line[]} */
  #waiting = [];
  /** @type {Line | undefined} */
  #current;
  /** @type {Line | undefined} */
  #unsaid;
  /** Events from any other are late, and are ignored. @type {SpeechSynthesisUtterance | undefined} */
  #utterance;
  #isResting = false;
  #timer = 0;
  #engine;
  #utter;

  /**
   * @param {SpeechSynthesis} engine
   * @param {(segment: Segment) => SpeechSynthesisUtterance | undefined} utter Nothing, if no voice may say it.
   */
  constructor(engine, utter) {
    this.#engine = engine;
    this.#utter = utter;
  }

  /** @param {Kind} kind @param {Segment[]} segments */
  add(kind, segments) {
    /** @type {{drops: string[], cuts?: string[]}} */
    const { drops, cuts = [] } = KINDS[kind];
    const line = { kind, segments, at: Date.now() };
    this.#drop(drops);
    this.#cut(cuts);
    const isBeingSaid = this.#current?.kind === kind && textOf(this.#current) === textOf(line);
    if (!isBeingSaid || kind === "ask") this.#waiting.push(line);
    this.#next();
  }

  /** These kinds are no longer true or wanted. @param {string[]} [kinds] All, unless given. */
  withdraw(kinds = Object.keys(KINDS)) {
    this.#drop(kinds);
    this.#cut(kinds);
  }

  /** For when the engine may have become able to speak, after a tap or with new voices. */
  retry() {
    if (this.#unsaid) this.add(this.#unsaid.kind, this.#unsaid.segments);
  }

  /** @param {string[]} kinds */
  #drop(kinds) {
    this.#waiting = this.#waiting.filter(({ kind }) => !kinds.includes(kind));
    if (kinds.includes("instruction")) this.#unsaid = undefined;
  }

  /** @param {string[]} kinds */
  #cut(kinds) {
    if (!this.#current || !kinds.includes(this.#current.kind)) return;
    this.#current = undefined;
    this.#cancel(() => this.#next());
  }

  /** @param {() => void} proceed */
  #cancel(proceed) {
    this.#utterance = undefined;
    this.#isResting = true;
    this.#engine.cancel();
    this.#after(AFTER_CANCEL_MS, () => {
      this.#isResting = false;
      proceed();
    });
  }

  /** @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  #next() {
    if (this.#current || this.#isResting) return;
    const isInTime = (/** @type {Line} */ { at }) => Date.now() - at <= NAME_WAITS_MS;
    const line = this.#waiting.find(({ kind }) => kind !== "name") ?? this.#waiting.find(isInTime);
    this.#waiting = this.#waiting.filter((other) => other !== line);
    this.#current = line;
    if (line) this.#say(line, 0);
  }

  /** @param {Line} line @param {number} index Of its segment. @param {boolean} [isLastTry] */
  #say(line, index, isLastTry = false) {
    clearTimeout(this.#timer);
    const segment = line.segments[index];
    const utterance = segment && this.#utter(segment);
    this.#utterance = utterance;
    if (!segment) {
      this.#current = undefined;
      return this.#next();
    }
    const goOn = () => this.#say(line, index + 1);
    const giveUp = () => {
      const isReplaced = this.#waiting.some(({ kind }) => kind === line.kind);
      if (line.kind === "instruction" && !isReplaced) this.#unsaid = line;
      goOn();
    };
    if (!utterance) return giveUp();
    const fail = isLastTry ? giveUp : () => this.#cancel(() => this.#say(line, index, true));
    const awaitEnd = () => this.#after(longestMs(segment.text), () => this.#cancel(goOn));
    const ifCurrent = (/** @type {() => void} */ action) => () =>
      this.#utterance === utterance && action();
    utterance.onstart = ifCurrent(awaitEnd);
    utterance.onend = ifCurrent(goOn);
    utterance.onerror = ifCurrent(fail);
    this.#after(START_MS, () =>
      this.#engine.speaking || this.#engine.pending ? awaitEnd() : fail(),
    );
    this.#engine.speak(utterance);
  }
}
