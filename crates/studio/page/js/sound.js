// Sounds, made on the spot from a tone that slides and a burst of noise.

import { settings } from "./settings.js";

/**
 * @typedef {object} Recipe
 * @property {[number, number]} hertz From and to.
 * @property {number} seconds
 * @property {OscillatorType | "noise"} wave
 */

/** @satisfies {Record<string, Recipe>} */
const SOUNDS = {
  join: { hertz: [392, 415], seconds: 0.07, wave: "triangle" },
  swing: { hertz: [500, 2200], seconds: 0.13, wave: "noise" },
  roll: { hertz: [700, 200], seconds: 0.25, wave: "noise" },
  hit: { hertz: [220, 60], seconds: 0.13, wave: "square" },
  hurt: { hertz: [150, 40], seconds: 0.22, wave: "sawtooth" },
  critical: { hertz: [320, 30], seconds: 0.45, wave: "sawtooth" },
  block: { hertz: [520, 330], seconds: 0.08, wave: "square" },
  parry: { hertz: [1760, 1660], seconds: 0.4, wave: "triangle" },
  heal: { hertz: [440, 880], seconds: 0.25, wave: "sine" },
  coin: { hertz: [988, 1480], seconds: 0.12, wave: "triangle" },
  surge: { hertz: [70, 190], seconds: 0.55, wave: "sawtooth" },
  fall: { hertz: [900, 90], seconds: 0.4, wave: "noise" },
  win: { hertz: [392, 784], seconds: 0.6, wave: "triangle" },
  lose: { hertz: [220, 73], seconds: 0.9, wave: "triangle" },
};

const VOLUME = 0.07;

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {keyof typeof SOUNDS} name
 * @param {number} semitones How much higher than usual.
 */
export function play(name, semitones = 0) {
  // A browser refuses sound until the user has touched the page.
  if (!settings.now.sound || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  const { hertz, seconds, wave } = SOUNDS[name];
  const [start, end, shift] = [
    audio.currentTime,
    audio.currentTime + seconds,
    2 ** (semitones / 12),
  ];
  const source = wave === "noise" ? noise(audio) : new OscillatorNode(audio, { type: wave });
  const tuned =
    source instanceof OscillatorNode ? source : new BiquadFilterNode(audio, { type: "bandpass" });
  if (tuned !== source) source.connect(tuned);
  tuned.frequency.setValueAtTime(hertz[0] * shift, start);
  tuned.frequency.exponentialRampToValueAtTime(hertz[1] * shift, end);
  const level = new GainNode(audio);
  level.gain.setValueAtTime(wave === "square" || wave === "sawtooth" ? VOLUME : 2 * VOLUME, start);
  level.gain.exponentialRampToValueAtTime(0.001, end);
  tuned.connect(level).connect(audio.destination);
  source.start(start);
  source.stop(end);
}

/** @param {AudioContext} context */
function noise(context) {
  const buffer = context.createBuffer(1, 8192, context.sampleRate);
  buffer.copyToChannel(
    Float32Array.from({ length: 8192 }, () => Math.random() * 2 - 1),
    0,
  );
  return new AudioBufferSourceNode(context, { buffer, loop: true });
}
