// Says one line at a time, and decides what waits, what goes first and what is dropped.

/** @import { Segment } from "./voices.js" */

/**
 * For each type of line, the types that it makes stale. Those are dropped if they are still waiting,
 * but only what it `cuts` is stopped half said.
 * @satisfies {Record<string, {drops: string[], cuts?: string[]}>}
 */
const LINE_TYPES = {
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
 * @typedef {keyof typeof LINE_TYPES} LineType
 * @typedef {{type: LineType, segments: Segment[], at: number}} Line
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

  /** @param {LineType} type @param {Segment[]} segments */
  add(type, segments) {
    /** @type {{drops: string[], cuts?: string[]}} */
    const { drops, cuts = [] } = LINE_TYPES[type];
    const line = { type, segments, at: Date.now() };
    this.#drop(drops);
    this.#cut(cuts);
    const isBeingSaid = this.#current?.type === type && textOf(this.#current) === textOf(line);
    if (!isBeingSaid || type === "ask") this.#waiting.push(line);
    this.#next();
  }

  /** These types are no longer true or wanted. @param {string[]} [types] All, unless given. */
  withdraw(types = Object.keys(LINE_TYPES)) {
    this.#drop(types);
    this.#cut(types);
  }

  /** For when the engine may have become able to speak, after a tap or with new voices. */
  retry() {
    if (this.#unsaid) this.add(this.#unsaid.type, this.#unsaid.segments);
  }

  /** @param {string[]} types */
  #drop(types) {
    this.#waiting = this.#waiting.filter(({ type }) => !types.includes(type));
    if (types.includes("instruction")) this.#unsaid = undefined;
  }

  /** @param {string[]} types */
  #cut(types) {
    if (!this.#current || !types.includes(this.#current.type)) return;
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
    const line = this.#waiting.find(({ type }) => type !== "name") ?? this.#waiting.find(isInTime);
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
      const isReplaced = this.#waiting.some(({ type }) => type === line.type);
      if (line.type === "instruction" && !isReplaced) this.#unsaid = line;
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
