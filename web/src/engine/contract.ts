// Written by scripts/make_contract.py from the bridge's types. Do not edit.

/** Changes with any shape below, so that what was cached in another is passed over. */
export const CONTRACT = "11541b45f147";
export const LENGTHS = [3, 4, 5] as const;
export const LONGEST_NAME = 24 as const;
export const COLOR_SETS = ["123456", "12345678"] as const;
export const LEVELS = ["easy", "medium", "hard", "master"] as const;
export const GRADES = ["easy", "medium", "hard"] as const;
export const LESSONS = ["clue", "fit", "leftover", "add", "compare", "places", "last_place", "swap", "suppose", "chain", "cases"] as const;
export const MAX_MEGABYTES = 16 as const;
export type Choice = "mine" | "theirs";
export type Command = NumberCommand | StartCommand | MarkCommand | RevealCommand | PlainCommand;
export type CommandName = "start" | "random" | "guess" | "mark" | "give_up" | "new" | "rematch" | "hint" | "reveal" | "suggest" | "check";
export type FactKind = "in" | "out" | "at" | "not_at" | "count" | "least" | "most" | "no_fewer" | "no_more" | "exactly" | "copy_in";
export type Grade = "easy" | "medium" | "hard";
export type Hint = Proof | Nudge;
export type Lesson = "clue" | "fit" | "leftover" | "add" | "compare" | "places" | "last_place" | "swap" | "suppose" | "chain" | "cases";
export type Level = "easy" | "medium" | "hard" | "master";
export type Mark = "none" | "out" | "in";
export type Mode = "solo" | "race" | "daily" | "puzzle" | "challenge" | "match" | "duel" | "practice";
export type Outcome = "solved" | "gave-up" | "won" | "lost" | "draw";
export type Phase = "setup" | "play" | "over";
export type Side = "player" | "computer";
export type StepCode = "read" | "zero" | "total" | "spent" | "least" | "too_many" | "too_few" | "length" | "too_long" | "too_short" | "plus" | "none_placed" | "exact" | "plus_over" | "plus_under" | "none_broken" | "exact_broken" | "recall" | "counted" | "taken" | "left" | "zero_first" | "sum_full" | "sum_needs" | "sum_rest" | "sum_over" | "sum_under" | "last_place" | "last_digit" | "no_place" | "homeless" | "no_digit" | "differ" | "gain" | "no_loss" | "needed" | "last_places" | "crowded" | "placed_again" | "all_placed" | "too_often" | "suppose" | "first_case" | "second_case" | "refuted" | "both_fail" | "one_of_two" | "few_fit" | "few_sets" | "many_fit" | "rules";
export type Technique = "clue" | "leftover" | "add" | "compare" | "places" | "last_place" | "swap" | "suppose" | "chain" | "cases" | "none";
export type Verdict = "best" | "strong" | "fair" | "weak" | "wasted" | "probe" | "forced" | "missed" | "shot" | "no_shot";
export interface Operations {
  ping: { request: Nothing; answer: Nothing };
  warm: { request: Warm; answer: Nothing };
  count_numbers: { request: Ruled; answer: Counted };
  open_game: { request: Open; answer: Played };
  act: { request: Act; answer: Played };
  tidy: { request: Tidy; answer: Tidied };
  appraise: { request: Appraise; answer: Standing };
  calendar: { request: CalendarRequest; answer: Calendar };
  statistics: { request: Stored; answer: Statistics };
  past_games: { request: PastRequest; answer: PastGames };
  challenge_from_secret: { request: ChosenSecret; answer: Written };
  begin_match: { request: NextRound; answer: Written };
  write_back: { request: Finished; answer: Written };
  read_challenge: { request: Pasted; answer: Opened };
  latest_letters: { request: Stored; answer: Mail };
  review_game: { request: Recorded; answer: View };
  review_rows: { request: ReviewedFrom; answer: ReviewRows };
  review_summary: { request: Reviewed; answer: Overview };
  review_position: { request: ReviewedFrom; answer: Hindsight };
  worked_solution: { request: Recorded; answer: Solution };
  play_on: { request: PlayOn; answer: Dealt };
  puzzle_to_print: { request: PuzzleRequest; answer: PrintedPuzzle };
  lesson_question: { request: LessonRequest; answer: Question };
  advise_paper: { request: PaperRequest; answer: Advised };
  read_pasted: { request: PastedRows; answer: PasteRead };
  export_all: { request: Stored; answer: Exported };
  import_backup: { request: Import; answer: Merge };
}
export interface Act {
  entries: Record<string, string>;
  slot: string;
  shown: string | null;
  grade: Grade;
  count: boolean;
  clock?: Clock;
  action: Action;
}
export interface Action {
  command: Command;
  game: string | null;
  seat: 0 | 1;
  round: number;
  at: number;
  day: string;
}
export interface Advice {
  count: number;
  places: string[];
  candidates: string[];
  guess: string | null;
  guess_fits: boolean;
  conflict: number[];
  corrections: Correction[];
  other_rules: OtherRules[];
}
export interface Advised {
  changes: Changes;
  paper: PaperView;
  advice: Advice;
  notice: "damaged" | "newer" | null;
}
export interface Appraisal {
  stars: number;
  master: number | null;
  versus_master: "ahead" | "tie" | "behind" | null;
  mean: number | null;
  new_best: boolean;
  streak: number;
  next: Suggested;
}
export interface Appraise {
  entries: Record<string, string>;
  record: string | null;
}
export interface Attempt {
  answer: string;
  misfit: Misfit | null;
}
export interface Calendar {
  streak: Streak;
  days: Day[];
}
export interface CalendarRequest {
  entries: Record<string, string>;
  digits: number;
  month: string;
}
export interface Changes {
  add: Copy[];
  drop: string[];
}
export interface ChosenSecret {
  entries: Record<string, string>;
  rules: string;
  answering: string | null;
  secret: string;
}
export interface Clock {
  since: number;
  pauses: Record<string, string>;
}
export interface Comparison {
  code: string;
  rules: RulesView;
  own: boolean;
  rounds: Round[];
  score: number[];
  to_play: boolean;
  may_be_even: boolean;
  stalled: boolean;
  answer: string | null;
}
export interface Copy {
  name: string;
  text: string;
}
export interface Correction {
  row: number;
  plus: number;
  minus: number;
  count: number;
}
export interface Counted {
  count: number;
}
export interface Day {
  day: string;
  state: "open" | "begun" | "solved" | "gave-up";
  game: Listed | null;
}
export interface Dealt {
  changes: Changes;
}
export interface DuelView {
  names: string[];
  turn: 0 | 1;
  starter: 0 | 1;
  score: number[];
  last_try: boolean;
  resting: Hand;
}
export interface Ending {
  outcome: Outcome;
  secret: string;
  gave_up: boolean;
  found: boolean;
  versus: "ahead" | "tie" | "behind" | null;
  record: string | null;
  code: string;
}
export interface Envelope {
  op: string;
  request: unknown;
  entropy: string;
  now: number;
  today: string;
}
export interface Exported {
  text: string;
}
export interface FactView {
  kind: FactKind;
  digits: string;
  places: number[];
  copies: number[];
  count: number;
}
export interface Figures {
  terms: number[];
  sign: "<" | "=" | ">";
  total: number;
}
export interface Finished {
  entries: Record<string, string>;
  record: string;
}
export interface GameEvent {
  type: "started" | "finished";
  mode: Mode;
  digits: number;
  level: Level | null;
  guesses?: number;
  outcome?: Outcome;
  game?: "digits" | "colors";
  rules?: RulesView;
  hints?: number;
  seconds?: number;
  day?: string | null;
}
export interface Group {
  mode: Mode;
  rules: string;
  unassisted: Summary;
  assisted: Summary;
  streak: Streak;
  master_mean: number | null;
  recent: Listed[];
}
export interface Hand {
  sent: string[];
  notes: Mark[];
  places: Mark[][];
}
export interface Hindsight {
  rows: RowView[];
  misfit: Misfit | null;
  steps: Hint[];
  lead: number;
  left: string[];
  master: RowView[];
}
export interface HuntView {
  secret: string;
  guesses: number;
  assisted: boolean;
  puzzle: boolean;
  rows: RowView[];
  record: string | null;
}
export interface Import {
  entries: Record<string, string>;
  data: string;
  choice: Choice;
}
export interface Learned {
  fact: FactView;
  marks: Marking[];
}
export interface LessonAnswer {
  fact: FactView | null;
  right: boolean;
  number: string;
  breach: Misfit | null;
}
export interface LessonRequest {
  lesson: Lesson;
}
export interface LineRead {
  text: string;
  row: RowView | null;
  refusal: Refusal | null;
}
export interface Listed {
  ended: number;
  level: Level | null;
  grade: Grade | null;
  outcome: Outcome;
  guesses: number;
  puzzle: boolean;
  assisted: boolean;
  late: boolean;
  names: string[];
  reviewable: boolean;
  record: string;
}
export interface Mail {
  letters: Comparison[];
}
export interface MarkCommand {
  type: "mark";
  marks: Marking[];
}
export interface Marking {
  digit: string;
  mark: Mark;
  place: number | null;
}
export interface Merge {
  changes: Changes;
  records: number;
  games: number;
  conflicts: string[];
}
export interface Misfit {
  number: string;
  row: number;
  plus: number;
  minus: number;
}
export interface Moment {
  code: "missed" | "no_shot" | "slip" | "shot" | "lucky_clue" | "lucky_hit" | "cut" | "unclaimed" | "unfinished";
  row: number;
}
export interface NextRound {
  entries: Record<string, string>;
  rules: string;
  answering: string | null;
}
export type Nothing = Record<string, never>;
export interface Nudge {
  key: string;
  rows: number[];
  marks: Marking[];
  kind: "nudge";
  code: string;
  digits: string;
  count: number;
}
export interface NumberCommand {
  type: "guess" | "check";
  number: string;
}
export interface Open {
  entries: Record<string, string>;
  slot: string;
  shown: string | null;
  grade: Grade;
  count: boolean;
  clock?: Clock;
}
export interface Opened {
  changes: Changes;
  code: string | null;
  comparison: Comparison;
}
export interface Opponent {
  level: Level | null;
  target: string | null;
  rows: RowView[];
  left: number;
}
export interface OtherRules {
  zero_may_lead: boolean;
  repeats: boolean;
  count: number;
  candidates: string[];
}
export interface Overview {
  summary: ReviewSummary;
  master: number[];
}
export interface PaperRequest {
  entries: Record<string, string>;
  rules: string;
  edited: PaperView | null;
}
export interface PaperView {
  digits: number;
  symbols: string;
  zero_may_lead: boolean;
  repeats: boolean;
  guesses_repeat: boolean;
  rows: RowView[];
}
export interface Parked {
  slot: string;
  guesses: number;
}
export interface PastGames {
  games: Listed[];
}
export interface PastRequest {
  entries: Record<string, string>;
  mode: Mode;
  rules: string;
  shown: number;
}
export interface PasteRead {
  lines: LineRead[];
  doubts: ("sums" | "names")[];
}
export interface Pasted {
  entries: Record<string, string>;
  text: string;
}
export interface PastedRows {
  text: string;
}
export interface PlainCommand {
  type: "random" | "give_up" | "new" | "rematch" | "hint" | "suggest";
}
export interface PlayOn {
  record: string;
  side: Side;
  start: number;
  entries: Record<string, string>;
}
export interface Played {
  changes: Changes;
  save: string;
  view: View;
  events: GameEvent[];
  reply: Reply;
  refusal: Refusal | null;
  own_undone: string[];
  undone: string[];
  resumed: boolean;
  notice: "damaged" | "newer" | null;
}
export interface PrintedPuzzle {
  rows: RowView[];
  code: string;
  answer: string;
  solution: Proof[];
}
export interface Proof {
  key: string;
  rows: number[];
  marks: Marking[];
  kind: "fact" | "wrong_note";
  technique: Technique;
  fact: FactView | null;
  steps: StepView[];
  wrong_notes: FactView[];
  proof_rows: number[];
  length: number;
}
export interface PuzzleRequest {
  rules: string;
  grade: Grade;
}
export interface Question {
  length: number;
  rows: RowView[];
  known: FactView[];
  answers: LessonAnswer[];
  steps: StepView[];
}
export interface Recorded {
  record: string;
}
export interface Refusal {
  code: string;
  values: Record<string, string | number>;
}
export interface Reply {
  number?: string;
  hint?: Hint;
  suggestion?: Suggestion;
  misfit?: Misfit | null;
}
export interface RevealCommand {
  type: "reveal";
  key: string;
}
export interface ReviewRow {
  guess: string;
  plus: number;
  minus: number;
  before: number;
  after: number;
  fits: boolean;
  last_round: boolean;
  best: string;
  worst: number;
  best_worst: number;
  skill: number;
  luck: number;
  verdict: Verdict;
}
export interface ReviewRows {
  rows: ReviewRow[];
}
export interface ReviewSummary {
  skill: number;
  luck: number;
  moments: Moment[];
}
export interface Reviewed {
  record: string;
  side: Side;
}
export interface ReviewedFrom {
  record: string;
  side: Side;
  start: number;
}
export interface Rival {
  guesses: number;
  assisted: boolean;
}
export interface Round {
  mine: HuntView | null;
  theirs: HuntView | null;
  versus: "ahead" | "tie" | "behind" | null;
}
export interface RowView {
  guess: string;
  plus: number;
  minus: number;
}
export interface Ruled {
  rules: string;
}
export interface RulesView {
  digits: number;
  zero_may_lead: boolean;
  symbols: string;
  repeats: boolean;
}
export interface Solution {
  steps: Hint[];
}
export interface Spot {
  row: number;
  place: number;
}
export interface Standing {
  newcomer: boolean;
  open_dailies: number[];
  appraisal: Appraisal | null;
}
export interface StartCommand {
  type: "start";
  number: string;
  level: Level;
  names: string[];
}
export interface Statistics {
  groups: Group[];
  unreadable: number;
}
export interface StepView {
  code: StepCode;
  cited: RowView[];
  given: FactView[];
  facts: FactView[];
  dead_end: boolean;
  depth: number;
  spots: Spot[];
  uses_places: boolean;
  figures: Figures | null;
  digits: string;
  places: number[];
  copies: number[];
  numbers: string[];
  count: number;
}
export interface Stored {
  entries: Record<string, string>;
}
export interface Streak {
  current: number;
  best: number;
}
export interface Suggested {
  mode: "race" | "daily" | "puzzle";
  level: Level | null;
  grade: Grade | null;
}
export interface Suggestion {
  guess: string;
  fits: boolean;
  possible: number;
  worst: number;
}
export interface Summary {
  games: number;
  mean: number | null;
  best: number | null;
  histogram: number[];
  tally: Record<string, Record<string, number>>;
}
export interface Tidied {
  changes: Changes;
  parked: Parked[];
}
export interface Tidy {
  entries: Record<string, string>;
  keep: string[];
}
export interface View {
  sent: string[];
  notes: Mark[];
  places: Mark[][];
  id: string;
  mode: Mode;
  rules: RulesView;
  phase: Phase;
  allowed: CommandName[];
  untouched: boolean;
  puzzle: boolean;
  grade: Grade | null;
  rows: RowView[];
  attempts: Attempt[];
  opponent: Opponent | null;
  duel: DuelView | null;
  learned: Learned[];
  left: number | null;
  assisted: boolean;
  day: string | null;
  late: boolean;
  rival: Rival | null;
  ending: Ending | null;
}
export interface Warm {
  rules: string;
  level: Level;
}
export interface Written {
  changes: Changes;
  code: string;
  score: number[];
  replies: boolean;
}
