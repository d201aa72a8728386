/* Sounds, made on the spot. A browser allows them only once the visitor has pressed something. */
import { prefer, preference } from '../lib/preferences.js';

/** Each note is its pitch in Hz, and its start and length in seconds. */
const TUNES = {
  move: [[420, 0, 0.07]],
  capture: [[300, 0, 0.06], [190, 0.06, 0.13]],
  check: [[740, 0, 0.1], [988, 0.11, 0.18]],
  start: [[784, 0, 0.15], [784, 0.2, 0.15], [784, 0.4, 0.15], [1047, 0.6, 0.5]],
  end: [[523, 0, 0.16], [659, 0.15, 0.16], [784, 0.3, 0.4]],
};

/** @type {AudioContext | undefined} */
let context;

export const isMuted = () => preference('muted') === 'yes';

export function switchMute() {
  prefer('muted', isMuted() ? 'no' : 'yes');
}

function wake() {
  if (isMuted() || !window.AudioContext) return undefined;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume();
  return context;
}

/** A phone lets sound begin only during a press, and a game may start long after. @param {AbortSignal} signal */
export function allowSounds(signal) {
  document.addEventListener('click', wake, { signal });
}

/** Calls a player who may be looking elsewhere. */
export function announce() {
  playSound('start');
  if (!isMuted() && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([200, 100, 200]);
}

/** @param {keyof typeof TUNES} tune */
export function playSound(tune) {
  // Notes would otherwise gather, and all sound at the first press.
  if (navigator.userActivation?.hasBeenActive === false || !wake() || !context) return;
  for (const [frequency, delay, length] of TUNES[tune]) {
    const start = context.currentTime + delay;
    const note = new OscillatorNode(context, { type: 'triangle', frequency });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + length);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + length);
  }
}
