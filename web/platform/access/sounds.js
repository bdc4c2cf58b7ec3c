import { isFramed } from "../address.js";
import { isOn } from "../storage/preferences.js";

/** Each sound is a few soft notes: their pitches in hertz, and the seconds between them. */
const SOUNDS = {
  tap: { notes: [520], gap: 0.05 },
  step: { notes: [300], gap: 0.04 },
  card: { notes: [392, 523], gap: 0.06 },
  die: { notes: [240, 330, 260, 360], gap: 0.06 },
  clash: { notes: [880, 660], gap: 0.05 },
  good: { notes: [523, 659, 784], gap: 0.1 },
  bad: { notes: [330, 262], gap: 0.16 },
  win: { notes: [523, 659, 784, 1047, 784, 1047], gap: 0.12 },
};
const VOLUME = 0.05;

/** @type {AudioContext | undefined} */
let audio;

/** A catalogue page must stay quiet unless the player says otherwise. */
export const soundIsOn = () => isOn("sound", !isFramed);

function resumeAudio() {
  // After a screen lock, iOS leaves it "interrupted", and lets it resume only inside a tap.
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (!soundIsOn() || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) {
    return;
  }
  audio ??= new AudioContext();
  addEventListener("click", resumeAudio);
  resumeAudio();
  const { notes, gap } = SOUNDS[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * gap;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(VOLUME, start);
    fade.gain.exponentialRampToValueAtTime(0.001, start + gap * 2.5);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(start + gap * 2.5);
  }
}
