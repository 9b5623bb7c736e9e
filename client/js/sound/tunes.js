// Cards, water and little tunes, made on the spot so that there is nothing to download.

/** Pitches in hertz, a note each; 0 is a rest. @type {Record<string, number[]>} */
const TUNES = {
  turn: [784],
  ask: [440, 554],
  go_fish: [392, 294, 196],
  lucky: [0, 0, 659, 880, 1175],
  book: [523, 659, 784, 1047],
  say: [880, 988],
  wrong: [220, 0, 196],
};
/** For each chord, when it starts, how long it is held, and its pitches. */
const FANFARE = [
  [0, 0.12, 392],
  [0.15, 0.12, 523],
  [0.3, 0.12, 659],
  [0.45, 0.3, 784, 523],
  [0.8, 0.12, 659, 523],
  [0.95, 1, 1047, 784, 659],
];
/** @type {Record<string, number>} */
const FLICKS = { deal: 8, give: 2, book: 3, pick: 1 };
const SPLASHES = ["draw", "lucky", "go_fish"];
const NOTE_SECONDS = 0.09;

/**
 * Plays a source through a filter that closes as the sound dies away.
 * @param {AudioScheduledSourceNode} source
 * @param {{after: number, seconds: number, loudness: number, cutoff: [number, number]}} shape
 */
function strike(source, { after, seconds, loudness, cutoff }) {
  const { context } = source;
  const start = context.currentTime + after;
  const [filter, volume] = [new BiquadFilterNode(context), new GainNode(context, { gain: 0 })];
  filter.frequency.setValueAtTime(cutoff[0], start);
  filter.frequency.exponentialRampToValueAtTime(cutoff[1], start + seconds);
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(loudness, start + 0.01);
  volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
  source.connect(filter).connect(volume).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** @param {AudioContext} context */
function hiss(context) {
  const buffer = context.createBuffer(1, 8192, context.sampleRate);
  buffer.getChannelData(0).set(Float32Array.from({ length: 8192 }, () => 2 * Math.random() - 1));
  return new AudioBufferSourceNode(context, { buffer, loop: true });
}

/** A plop that rises, in a wash of spray. @param {AudioContext} context */
function splash(context) {
  const plop = new OscillatorNode(context, { frequency: 180 });
  plop.frequency.exponentialRampToValueAtTime(900, context.currentTime + 0.14);
  strike(plop, { after: 0, seconds: 0.18, loudness: 0.3, cutoff: [2000, 2000] });
  strike(hiss(context), { after: 0.03, seconds: 0.6, loudness: 0.3, cutoff: [4000, 400] });
}

/** @param {AudioContext} context */
function fanfare(context) {
  for (const [after, held, ...pitches] of FANFARE)
    for (const frequency of pitches) {
      const horn = new OscillatorNode(context, { type: "sawtooth", frequency });
      strike(horn, { after, seconds: 2.5 * held, loudness: 0.11, cutoff: [3500, 900] });
    }
}

/** @param {AudioContext} audio @param {string} name */
export function playOn(audio, name) {
  if (name === "result") fanfare(audio);
  if (SPLASHES.includes(name)) splash(audio);
  for (let flick = 0; flick < (FLICKS[name] ?? 0); flick++)
    strike(hiss(audio), { after: flick / 13, seconds: 0.06, loudness: 0.3, cutoff: [9000, 2500] });
  for (const [index, frequency] of (TUNES[name] ?? []).entries()) {
    const [after, seconds] = [index * NOTE_SECONDS, 2.5 * NOTE_SECONDS];
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    if (frequency) strike(tone, { after, seconds, loudness: 0.16, cutoff: [6000, 3000] });
  }
}
