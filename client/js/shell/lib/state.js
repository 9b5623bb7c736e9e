// The one state. All that is on the screen is drawn from it, and controls only ask it to change.

/** @type {Record<string, any>} */
const state = {};
/** @type {Set<() => void>} */
const watchers = new Set();
let isDirty = false;

/**
 * A named, typed share of the state, declared by the file that owns it.
 * @template {object} S
 * @param {string} name
 * @param {S} initial
 */
export function slice(name, initial) {
  if (name in state) throw new Error(`The state already has ${name}`);
  state[name] = initial;
  return {
    /** @returns {Readonly<S>} */
    get now() {
      return state[name];
    },
    /** @param {Partial<S>} changes */
    set(changes) {
      state[name] = { ...state[name], ...changes };
      redraw();
    },
    reset() {
      this.set(initial);
    },
  };
}

/** Have the watchers run once the present task is done, however much it changes. */
export function redraw() {
  if (!isDirty) queueMicrotask(flush);
  isDirty = true;
}

/** Run the watchers now, for code that is about to measure or focus what they draw. */
export function flush() {
  if (!isDirty) return;
  isDirty = false;
  for (const watcher of watchers) watcher();
}

/** Watchers run in the order of their adding. @param {() => void} watcher @param {AbortSignal} [signal] */
export function watch(watcher, signal) {
  watchers.add(watcher);
  signal?.addEventListener("abort", () => watchers.delete(watcher));
}

/**
 * React when a value that follows from the state changes.
 * @template V
 * @param {() => V} read
 * @param {(value: V, before: V) => void} react
 * @param {AbortSignal} [signal]
 */
export function whenChanged(read, react, signal) {
  let last = read();
  watch(() => {
    const before = last;
    last = read();
    if (last !== before) react(last, before);
  }, signal);
}

/** Wait for the state to pass a test. @param {() => boolean} test */
export const until = (test) =>
  new Promise((resolve) => {
    const check = () => test() && resolve(watchers.delete(check));
    watch(check);
    check();
  });
