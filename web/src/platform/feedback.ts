/** Quiet sounds, made on the spot, and vibration. Neither ever holds up the page. */

/** A pitch in semitones above middle C, and its length in seconds. */
export type Note = [pitch: number, seconds: number];

export interface Feedback {
  play(notes: Note[]): void;
  vibrate(pattern: number[]): void;
  /** Cuts off whatever is still sounding. */
  hush(): void;
}

const VOLUME = 0.07;
const RING_SECONDS = 0.18;

export const canVibrate = (): boolean => "vibrate" in navigator;

export function deviceFeedback(): Feedback {
  // Made at the first sound, which follows a tap or a key: no browser allows one before.
  let audio: AudioContext | undefined;
  let freeAt = 0;
  return {
    play(notes) {
      audio ??= new AudioContext();
      void audio.resume();
      // A tune waits for the one before it, and a key's tick does not.
      let at = Math.max(audio.currentTime, notes.length > 1 ? freeAt : 0);
      for (const [pitch, seconds] of notes) {
        const tone = new OscillatorNode(audio, {
          type: "triangle",
          frequency: 261.63 * 2 ** (pitch / 12),
        });
        const level = new GainNode(audio, { gain: 0 });
        const end = at + seconds + Math.min(seconds, RING_SECONDS);
        level.gain.setValueAtTime(0, at).linearRampToValueAtTime(VOLUME, at + 0.005);
        level.gain.exponentialRampToValueAtTime(0.0001, end);
        tone.connect(level).connect(audio.destination);
        tone.start(at);
        tone.stop(end);
        at += seconds;
      }
      freeAt = Math.max(freeAt, at);
    },
    vibrate: (pattern) => void navigator.vibrate?.(pattern),
    hush() {
      void audio?.close();
      audio = undefined;
      freeAt = 0;
    },
  };
}
