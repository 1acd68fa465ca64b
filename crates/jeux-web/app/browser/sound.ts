// Plays soft sounds. Each is a few notes from an oscillator, so there are no files to fetch.
import type { Sound } from "../state/platform.ts";

/** Notes of equal length, evenly spaced. Times are in seconds. */
interface Tune {
  hertz: number[];
  spacing: number;
  length: number;
}

const TUNES: Record<Sound, Tune> = {
  select: { hertz: [740], spacing: 0, length: 0.04 },
  step: { hertz: [392], spacing: 0, length: 0.08 },
  jump: { hertz: [587], spacing: 0, length: 0.1 },
  refuse: { hertz: [196, 175], spacing: 0.09, length: 0.12 },
  dice: { hertz: [880, 660, 990, 590, 780, 520], spacing: 0.085, length: 0.035 },
  capture: { hertz: [294, 440, 587], spacing: 0.05, length: 0.16 },
  home: { hertz: [523, 784], spacing: 0.1, length: 0.25 },
  win: { hertz: [523, 659, 784, 1047, 784, 1047], spacing: 0.13, length: 0.45 },
  lose: { hertz: [440, 392, 330], spacing: 0.18, length: 0.4 },
};

const VOLUME = 0.12;
/** An exponential fade cannot reach zero, so it ends at this volume. */
const SILENCE = 0.001;
/** A note swells for this many seconds, since one that starts at once clicks. */
const ATTACK = 0.005;

let context: AudioContext | null = null;
let hasInteracted = false;

/** Call this at each touch or key, because browsers start sound only from those. */
export function allowSound(): void {
  hasInteracted = true;
  context?.resume().catch(() => undefined);
}

export function playSound(sound: Sound, delayMs = 0): void {
  if (!hasInteracted || !("AudioContext" in window)) return;
  context ??= new AudioContext();
  const { hertz, spacing, length } = TUNES[sound];
  for (const [index, frequency] of hertz.entries()) {
    playNote(context, frequency, context.currentTime + delayMs / 1000 + index * spacing, length);
  }
}

function playNote(audio: AudioContext, frequency: number, start: number, length: number): void {
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME, start + ATTACK);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, start + length);

  const oscillator = new OscillatorNode(audio, { type: "triangle", frequency });
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + length);
}
