// Soft sounds, made on the spot from a few tones each.
import type { Sound } from "../state/ports.ts";

interface Tone {
  hertz: number;
  /** In seconds, as is the length. */
  at: number;
  length: number;
}

const VOLUME = 0.12;

function run(pitches: number[], gap: number, length: number): Tone[] {
  return pitches.map((hertz, index) => ({ hertz, at: index * gap, length }));
}

const TONES: Record<Sound, Tone[]> = {
  pick: run([740], 0, 0.04),
  step: run([392], 0, 0.08),
  jump: run([587], 0, 0.1),
  refuse: run([196, 175], 0.09, 0.12),
  dice: run([880, 660, 990, 590, 780, 520], 0.085, 0.035),
  capture: run([294, 440, 587], 0.05, 0.16),
  home: run([523, 784], 0.1, 0.25),
  win: run([523, 659, 784, 1047, 784, 1047], 0.13, 0.45),
  lose: run([440, 392, 330], 0.18, 0.4),
};

let context: AudioContext | null = null;
let hasInteracted = false;

/** Browsers allow sound only once a person has touched the page, and only start it from a touch. */
export function allowSound(): void {
  hasInteracted = true;
  void context?.resume().catch(() => undefined);
}

export function playSound(sound: Sound, delay = 0): void {
  if (!hasInteracted || !("AudioContext" in window)) return;
  context ??= new AudioContext();
  for (const { hertz, at, length } of TONES[sound]) {
    const start = context.currentTime + delay / 1000 + at;
    const oscillator = new OscillatorNode(context, { type: "triangle", frequency: hertz });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.005);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }
}
