/** What the coach and the review send. docs/coach.md explains the ideas behind them. */
import type { Marking, Row } from "../view.ts";

export interface Fact {
  kind: "in" | "out" | "at" | "not_at" | "count";
  digits: string;
  /** `places[i]` belongs to `digits[i]`. */
  places: number[];
  count: number;
}

export interface Argument {
  code: string;
  cited: Row[];
  premises: Fact[];
  named: string[];
  /** In a trial: what each cited row in turn would force, were the fact false. */
  steps: Fact[];
}

interface Pointer {
  rows: number[];
  marks: Marking[];
}

export interface Proof extends Pointer {
  kind: "fact" | "wrong_note";
  length: number;
  /** Whether the argument is a short cut that reads other rows than the smallest proof. */
  cites_other_rows: boolean;
  /** Null when notes are wrong only together. */
  fact: Fact | null;
  wrong_notes: Fact[];
  argument: Argument;
}

interface Nudge extends Pointer {
  kind: "nudge";
  code: string;
  digits: string;
  count: number;
}

export type Hint = Proof | Nudge;

export interface Suggestion {
  guess: string;
  fits: boolean;
  possible: number;
  worst: number;
}

export interface ReviewRow extends Row {
  before: number;
  after: number;
  ruled_out_by: number | null;
  expected: number;
  best: string;
  best_expected: number;
  skill: number;
  luck: number;
  verdict: string;
}

export interface ReviewSummary {
  skill: number;
  luck: number;
  finish: { code: string; round: number; count: number };
  turn: { code: string; round: number; row: ReviewRow } | null;
}
