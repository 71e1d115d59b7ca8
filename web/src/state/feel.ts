/** What each moment of a game sounds and feels like, for a player who has asked for that. */
import type { RowView } from "../engine/contract.ts";
import type { Note } from "../platform/feedback.ts";
import { occasionWords } from "../text/endings.ts";
import type { App } from "./app.ts";

interface Cue {
  notes: Note[];
  /** Milliseconds of vibration and rest, in turn. */
  pulses: number[];
}

const tune = (seconds: number, ...pitches: number[]): Note[] =>
  pitches.map((pitch) => [pitch, seconds]);

export const CUES = {
  key: { notes: tune(0.02, 19), pulses: [6] },
  refused: { notes: tune(0.08, -7), pulses: [15, 40, 15] },
  success: { notes: tune(0.11, 12, 16, 19, 24), pulses: [25, 50, 70] },
  occasion: { notes: tune(0.11, 12, 16, 19, 24, 19, 24, 28, 31), pulses: [30, 50, 30, 50, 140] },
  ended: { notes: tune(0.16, 7, 4), pulses: [50] },
} satisfies Record<string, Cue>;

/** A high note for each plus, and a lower one for each minus. */
export function clueCue({ plus, minus }: RowView): Cue {
  const pitches = [...Array(plus).fill(16), ...Array(minus).fill(7)];
  return { notes: tune(0.1, ...(pitches.length > 0 ? pitches : [0])), pulses: [18] };
}

export function feel({ paused, muted, settings, services: { feedback } }: App, cue: Cue): void {
  if (paused) return;
  if (settings.sound && !muted) feedback.play(cue.notes);
  if (settings.vibration) feedback.vibrate(cue.pulses);
}

/** Once, when the final screen is up and the history has said whether this is an occasion. */
export function feelEnding(app: App): void {
  const { id, ending } = app.view;
  const { appraisal, record } = app.career ?? {};
  if (!ending || id !== app.justEnded || (ending.record && ending.record !== record)) return;
  app.justEnded = null;
  app.cheered = id;
  const isOccasion = ending.record && appraisal && occasionWords(appraisal);
  feel(app, CUES[isOccasion ? "occasion" : ending.is_success ? "success" : "ended"]);
}
