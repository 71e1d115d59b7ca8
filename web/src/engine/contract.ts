// Written by scripts/make_contract.py from the bridge's types. Do not edit.

/** Changes with any shape below, so that what was cached in another is passed over. */
export const CONTRACT = "03e3d3cd1af8";
export const MODES = {
  "solo": {"needs": ["solo"], "tab": "solo", "named_by": "rules", "length": null, "players": ["person"], "commands": {"setup": ["new"], "play": ["guess", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "suggest", "new"], "over": ["new"]}, "graded": false, "counts": true, "rated": true, "from_friend": false, "repeatable": true},
  "race": {"needs": ["race"], "tab": "race", "named_by": "rules", "length": null, "players": ["person", "computer"], "commands": {"setup": ["start", "random", "new"], "play": ["guess", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "suggest", "new"], "over": ["new"]}, "graded": false, "counts": true, "rated": true, "from_friend": false, "repeatable": true},
  "think": {"needs": ["race"], "tab": "race", "named_by": "rules", "length": null, "players": ["computer"], "commands": {"setup": ["new"], "play": ["answer", "take_back", "tell", "mend", "new"], "over": ["new"]}, "graded": false, "counts": true, "rated": false, "from_friend": false, "repeatable": true},
  "think-race": {"needs": ["race"], "tab": "race", "named_by": "rules", "length": null, "players": ["person", "computer"], "commands": {"setup": ["new"], "play": ["guess", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "suggest", "answer", "take_back", "tell", "mend", "new"], "over": ["new"]}, "graded": false, "counts": true, "rated": false, "from_friend": false, "repeatable": true},
  "daily": {"needs": ["daily", "digits"], "tab": "daily", "named_by": "day", "length": null, "players": ["person"], "commands": {"setup": [], "play": ["guess", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "suggest"], "over": []}, "graded": false, "counts": true, "rated": true, "from_friend": false, "repeatable": false},
  "daily-puzzle": {"needs": ["daily", "puzzle", "digits", "4"], "tab": "daily", "named_by": "day", "length": 4, "players": ["person"], "commands": {"setup": [], "play": ["guess", "mark", "give_up", "check", "hint", "prove", "reveal", "explain"], "over": []}, "graded": true, "counts": true, "rated": true, "from_friend": false, "repeatable": false},
  "puzzle": {"needs": ["puzzle"], "tab": "puzzle", "named_by": "rules", "length": null, "players": ["person"], "commands": {"setup": ["new"], "play": ["guess", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "new"], "over": ["new"]}, "graded": true, "counts": true, "rated": true, "from_friend": false, "repeatable": true},
  "duel": {"needs": ["duel"], "tab": "race", "named_by": "rules", "length": null, "players": ["person", "person"], "commands": {"setup": ["start", "random", "new"], "play": ["guess", "mark", "give_up", "new"], "over": ["rematch", "new"]}, "graded": false, "counts": true, "rated": false, "from_friend": false, "repeatable": true},
  "challenge": {"needs": ["challenge"], "tab": null, "named_by": "code", "length": null, "players": ["person"], "commands": {"setup": [], "play": ["guess", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "suggest"], "over": []}, "graded": false, "counts": true, "rated": true, "from_friend": true, "repeatable": false},
  "match": {"needs": ["challenge"], "tab": null, "named_by": "code", "length": null, "players": ["person"], "commands": {"setup": [], "play": ["guess", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "suggest"], "over": []}, "graded": false, "counts": true, "rated": true, "from_friend": false, "repeatable": false},
  "room": {"needs": ["challenge", "digits", "4"], "tab": null, "named_by": "word", "length": null, "players": ["person"], "commands": {"setup": [], "play": ["guess", "mark", "give_up"], "over": []}, "graded": false, "counts": true, "rated": true, "from_friend": false, "repeatable": false},
  "practice": {"needs": ["solo"], "tab": null, "named_by": "length", "length": null, "players": ["person"], "commands": {"setup": [], "play": ["guess", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "suggest"], "over": []}, "graded": false, "counts": false, "rated": true, "from_friend": false, "repeatable": false},
  "lesson": {"needs": ["digits"], "tab": null, "named_by": "topic", "length": null, "players": ["person"], "commands": {"setup": [], "play": ["mark", "hand_in", "next"], "over": []}, "graded": false, "counts": false, "rated": false, "from_friend": false, "repeatable": false},
  "path-puzzle": {"needs": ["puzzle", "solo", "race", "digits", "3", "4"], "tab": null, "named_by": "stop", "length": null, "players": ["person"], "commands": {"setup": ["new"], "play": ["guess", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "new"], "over": ["new"]}, "graded": true, "counts": true, "rated": true, "from_friend": false, "repeatable": true},
  "path-hunt": {"needs": ["puzzle", "solo", "race", "digits", "3", "4"], "tab": null, "named_by": "stop", "length": null, "players": ["person"], "commands": {"setup": ["new"], "play": ["guess", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "suggest", "new"], "over": ["new"]}, "graded": false, "counts": true, "rated": true, "from_friend": false, "repeatable": true},
  "path-think": {"needs": ["puzzle", "solo", "race", "digits", "3", "4"], "tab": null, "named_by": "stop", "length": null, "players": ["computer"], "commands": {"setup": ["new"], "play": ["answer", "take_back", "tell", "mend", "new"], "over": ["new"]}, "graded": false, "counts": true, "rated": false, "from_friend": false, "repeatable": true},
  "path-race": {"needs": ["puzzle", "solo", "race", "digits", "3", "4"], "tab": null, "named_by": "stop", "length": null, "players": ["person", "computer"], "commands": {"setup": ["start", "random", "new"], "play": ["guess", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "suggest", "new"], "over": ["new"]}, "graded": false, "counts": true, "rated": true, "from_friend": false, "repeatable": true},
} as const satisfies Record<string, ModeRow>;
export type Mode = keyof typeof MODES;
export const PATH: StopRow[] = [
  {"mode": "lesson", "digits": 3, "topic": "clue"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-think", "digits": 3, "level": "medium"},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "lesson", "digits": 4, "topic": "leftover"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-hunt", "digits": 3, "par": 9},
  {"mode": "lesson", "digits": 3, "topic": "places"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-race", "digits": 3, "level": "easy"},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "lesson", "digits": 3, "topic": "last_place"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-hunt", "digits": 3, "par": 7},
  {"mode": "lesson", "digits": 3, "topic": "fit"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-think", "digits": 4, "level": "medium"},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "lesson", "digits": 4, "topic": "add"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-hunt", "digits": 4, "par": 10},
  {"mode": "lesson", "digits": 4, "topic": "cover"},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-race", "digits": 4, "level": "easy"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "lesson", "digits": 4, "topic": "compare"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-hunt", "digits": 4, "par": 8},
  {"mode": "lesson", "digits": 4, "topic": "swap"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-hunt", "digits": 3, "par": 6},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "lesson", "digits": 3, "topic": "win"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-race", "digits": 3, "level": "medium"},
  {"mode": "lesson", "digits": 3, "topic": "suppose"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-hunt", "digits": 4, "par": 7},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-race", "digits": 4, "level": "medium"},
  {"mode": "lesson", "digits": 3, "topic": "test"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-hunt", "digits": 4, "par": 6},
  {"mode": "lesson", "digits": 3, "topic": "chain"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-race", "digits": 3, "level": "hard"},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-hunt", "digits": 3, "par": 5},
  {"mode": "lesson", "digits": 3, "topic": "cases"},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-race", "digits": 4, "level": "hard"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-race", "digits": 4, "level": "master", "wins": 3},
];
export const LENGTHS = [3, 4, 5] as const;
export const LONGEST_NAME = 24 as const;
export const ROOM_RULES = "4" as const;
export const ROOM_SECRETS = 5 as const;
export const WORST_COUNT = 12 as const;
export const COLOR_SETS = ["123456", "12345678"] as const;
export const LEVELS = ["easy", "medium", "hard", "master"] as const;
export const GRADES = ["easy", "medium", "hard"] as const;
export const TOPICS = ["clue", "fit", "leftover", "add", "compare", "places", "last_place", "swap", "cover", "win", "test", "suppose", "chain", "cases"] as const;
export const PRINTED_TECHNIQUES = ["leftover", "add", "compare", "places", "suppose", "chain"] as const;
export const MAX_MEGABYTES = 16 as const;
export const HOST_MODES = ["solo", "race", "daily", "puzzle", "challenge", "duel"] as const;
export const FIRST_DAY = "2026-12-25" as const;
export const DAILY_PAR = {"3": 5, "4": 6, "5": 6} as const;
export const FIRSTS = {"puzzle": "puzzle", "daily": "daily", "quick": "solo", "five": "solo", "medium_puzzle": "puzzle", "easy": "race", "medium": "race", "week": "daily", "hard_puzzle": "puzzle", "hard": "race", "master": "race", "match": "path-race"} as const;
export type Command = NumberCommand | StartCommand | MarkCommand | RevealCommand | AnswerCommand | TakeBackCommand | PlainCommand;
export type CommandName = "start" | "random" | "guess" | "mark" | "give_up" | "check" | "hint" | "prove" | "reveal" | "explain" | "suggest" | "answer" | "take_back" | "tell" | "mend" | "hand_in" | "next" | "rematch" | "new";
export type FactKind = "in" | "out" | "at" | "not_at" | "count" | "least" | "most" | "no_fewer" | "no_more" | "exactly" | "copy_in";
export type DayState = "open" | "begun" | "solved" | "late" | "gave-up" | "forgiven";
export type First = "puzzle" | "daily" | "quick" | "five" | "medium_puzzle" | "easy" | "medium" | "week" | "hard_puzzle" | "hard" | "master" | "match";
export type Grade = "easy" | "medium" | "hard";
export type Hint = Proof | Nudge;
export type Level = "easy" | "medium" | "hard" | "master";
export type Mark = "none" | "out" | "in";
export type Outcome = "solved" | "gave-up" | "won" | "lost" | "draw";
export type Phase = "setup" | "play" | "over";
export type Purpose = "hidden" | "played" | "your_turn" | "results";
export type Side = "player" | "computer";
export type StepCode = "read" | "zero" | "total" | "spent" | "least" | "too_many" | "too_few" | "length" | "too_long" | "too_short" | "plus" | "none_placed" | "exact" | "plus_over" | "plus_under" | "none_broken" | "exact_broken" | "traded" | "recall" | "counted" | "taken" | "left" | "zero_first" | "sum_full" | "sum_needs" | "sum_rest" | "sum_over" | "sum_under" | "last_place" | "last_digit" | "no_place" | "homeless" | "no_digit" | "differ" | "gain" | "no_loss" | "needed" | "last_places" | "crowded" | "placed_again" | "all_placed" | "too_often" | "suppose" | "first_case" | "second_case" | "refuted" | "both_fail" | "one_of_two" | "few_fit" | "few_sets" | "many_fit" | "rules";
export type Technique = "clue" | "leftover" | "add" | "compare" | "places" | "last_place" | "swap" | "suppose" | "chain" | "cases" | "none";
export type Topic = "clue" | "fit" | "leftover" | "add" | "compare" | "places" | "last_place" | "swap" | "cover" | "win" | "test" | "suppose" | "chain" | "cases";
export type Verdict = "hit" | "good" | "loose" | "costly";
export interface Operations {
  warm: { request: Warm; answer: Nothing };
  count_numbers: { request: Ruled; answer: Counted };
  open_game: { request: Open; answer: Played };
  act: { request: Act; answer: Played };
  tidy: { request: Tidy; answer: Tidied };
  appraise: { request: Appraise; answer: Career };
  calendar: { request: CalendarRequest; answer: Calendar };
  statistics: { request: Stored; answer: Statistics };
  past_games: { request: PastRequest; answer: PastGames };
  recent_games: { request: RecentRequest; answer: Recent };
  study_game: { request: Recorded; answer: Study };
  sum_up: { request: Studies; answer: Finding };
  list_friends: { request: Stored; answer: Everyone };
  show_match: { request: Named; answer: MatchView };
  deal_round: { request: NextRound; answer: Changed };
  name_friend: { request: Signed; answer: Changed };
  write_letter: { request: Signed; answer: Written };
  note_shared: { request: Pasted; answer: Filing };
  open_message: { request: Message; answer: Opened };
  show_room: { request: RoomRequest; answer: RoomPage };
  review_game: { request: Recorded; answer: View };
  review_rows: { request: ReviewedFrom; answer: ReviewRows };
  review_summary: { request: Reviewed; answer: Overview };
  review_position: { request: ReviewedFrom; answer: Hindsight };
  worked_solution: { request: Recorded; answer: Solution };
  play_on: { request: PlayOn; answer: Dealt };
  puzzle_to_print: { request: PuzzleRequest; answer: PrintedPuzzle };
  example_to_print: { request: PuzzleRequest; answer: PrintedPuzzle };
  advise_paper: { request: PaperRequest; answer: Advised };
  edit_paper: { request: EditPaper; answer: Edited };
  read_pasted: { request: PastedRows; answer: PasteRead };
  export_all: { request: Stored; answer: Exported };
  import_backup: { request: Import; answer: Merge };
}
export interface Act {
  entries: Record<string, string>;
  slot: string;
  shown: string | null;
  grade: Grade;
  level?: Level;
  count: boolean;
  aids_since?: number;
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
  paper: PaperView;
  advice: Advice;
  notice: "damaged" | "newer" | null;
}
export interface AnswerCommand {
  guess: string;
  plus: number;
  minus: number;
  type: "answer";
}
export interface Appraisal {
  stars: number;
  master: number | null;
  versus_master: "ahead" | "tie" | "behind" | null;
  mean: number | null;
  new_best: boolean;
  firsts: First[];
  streak: number | null;
  next: Suggested;
}
export interface Appraise {
  entries: Record<string, string>;
  record: string | null;
  lessons: string[];
}
export interface Attempt {
  answer: string;
  misfit: Misfit | null;
}
export interface Calendar {
  streak: DayStreak;
  days: Day[];
}
export interface CalendarRequest {
  entries: Record<string, string>;
  mode: Mode;
  digits: number;
  month: string;
}
export interface Career {
  newcomer: boolean;
  dailies: Record<string, DailyStanding>;
  path: PathStanding;
  firsts: First[];
  appraisal: Appraisal | null;
}
export interface Changed {
  changes: Changes;
  match: MatchView;
}
export interface Changes {
  add: Copy[];
  drop: string[];
}
export interface Clock {
  since: number;
  pauses: Record<string, string>;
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
export interface DailyStanding {
  current: number;
  best: number;
  forgiven: boolean;
  shortened: boolean;
  ended: number;
  week: DayState[];
}
export interface Day {
  day: string;
  state: DayState;
  game: Listed | null;
}
export interface DayStreak {
  current: number;
  best: number;
  forgiven: boolean;
  shortened: boolean;
  ended: number;
}
export interface Dealt {
  changes: Changes;
}
export interface Drawn {
  digit: string;
  mark: Mark;
  place: number | null;
  pencil: boolean;
  fresh: boolean;
}
export interface DuelView {
  names: string[];
  turn: 0 | 1;
  starter: 0 | 1;
  score: number[];
  last_try: boolean;
  resting: Hand;
}
export interface EditPaper {
  entries: Record<string, string>;
  rules: string;
  edit: PaperEdit;
}
export interface Edited {
  paper: PaperView;
  advice: Advice;
  notice: "damaged" | "newer" | null;
  changes: Changes;
}
export interface Ending {
  outcome: Outcome;
  secret: string;
  gave_up: boolean;
  found: boolean;
  versus: "ahead" | "tie" | "behind" | null;
  record: string | null;
  code: string | null;
}
export interface Envelope {
  op: string;
  request: unknown;
  entropy: string;
  now: number;
  today: string;
}
export interface Everyone {
  matches: ListedMatch[];
  rooms: ListedRoom[];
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
export interface Filing {
  changes: Changes;
}
export interface Finding {
  trend: Trend | null;
  weakest: Missed | null;
}
export interface GameEvent {
  type: "started" | "finished";
  mode: string;
  digits: number;
  level: Level | null;
  stop?: number;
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
  streak: Streak | null;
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
  proof: Proof | null;
  left: string[];
}
export interface HuntView {
  guesses: number | null;
  assisted: boolean;
  puzzle: boolean;
  rows: RowView[];
  record: string | null;
}
export interface Import {
  entries: Record<string, string>;
  data: string;
}
export interface Judgement {
  right: boolean;
  number: string;
  mark: FactView | null;
  broken: number | null;
  stale: string;
  tried: Tried[];
  answer: string;
}
export interface Learned {
  key: string;
  fact: FactView;
  marks: Marking[];
}
export interface LessonView {
  topic: Topic;
  asks: "digit" | "place" | "number";
  about: string;
  known: string;
  left: string[];
  is_example: boolean;
  right: number;
  goal: number;
  judgement: Judgement | null;
  proof: Proof | null;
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
  day: string | null;
  stop: number | null;
  names: string[];
  reviewable: boolean;
  record: string;
}
export interface ListedMatch {
  state: string;
  id: string;
  rules: RulesView;
  friend: string;
  score: number[];
  turn: "play" | "hide" | "send" | "wait" | "next";
}
export interface ListedRoom {
  state: string;
  word: string;
  counts: (number | null)[];
  total: number;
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
export interface MatchView {
  id: string;
  rules: RulesView;
  friend: string;
  score: number[];
  turn: "play" | "hide" | "send" | "wait" | "next";
  rounds: RoundView[];
  slot: string | null;
  may_send: boolean;
}
export interface Merge {
  changes: Changes;
  records: number;
  games: number;
  waiting: number;
  paper_kept: boolean;
}
export interface Message {
  entries: Record<string, string>;
  text: string;
  accepted?: boolean;
}
export interface Misfit {
  number: string;
  row: number;
  plus: number;
  minus: number;
}
export interface Missed {
  topic: Topic;
  record: string;
  rules: RulesView;
  start: number | null;
}
export interface ModeRow {
  needs: string[];
  tab: string | null;
  named_by: "rules" | "length" | "day" | "code" | "word" | "topic" | "stop";
  length: number | null;
  players: ("person" | "computer")[];
  commands: Record<Phase, CommandName[]>;
  graded: boolean;
  counts: boolean;
  rated: boolean;
  from_friend: boolean;
  repeatable: boolean;
}
export interface Named {
  entries: Record<string, string>;
  match: string;
}
export interface NextRound {
  entries: Record<string, string>;
  match: string | null;
  rules: string;
  friend: string;
  secret: string | null;
}
export type Nothing = Record<string, never>;
export interface Nudge {
  key: string;
  rows: number[];
  marks: Marking[];
  longer: boolean;
  kind: "nudge";
  code: "start" | "start_mixed" | "try" | "one_hard" | "one_left";
  suggestion: Suggestion | null;
}
export interface NumberCommand {
  type: "guess" | "check" | "tell" | "hand_in";
  number: string;
}
export interface Open {
  entries: Record<string, string>;
  slot: string;
  shown: string | null;
  grade: Grade;
  level?: Level;
  count: boolean;
  aids_since?: number;
  clock?: Clock;
}
export interface Opened {
  changes: Changes;
  match: MatchView | null;
  room: RoomName | null;
  address: Record<string, string> | null;
  unasked: Unasked | null;
  slot: string | null;
  cards: "whole" | "damaged" | null;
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
export interface PaperEdit {
  digits?: number;
  symbols?: string;
  zero_may_lead?: boolean;
  repeats?: boolean;
  guesses_repeat?: boolean;
  at?: number;
  change?: RowChange;
  remove?: number;
  add?: RowView[];
}
export interface PaperRequest {
  entries: Record<string, string>;
  rules: string;
}
export interface PaperView {
  digits: number;
  symbols: string;
  zero_may_lead: boolean;
  repeats: boolean;
  guesses_repeat: boolean;
  rows: RowView[];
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
  doubts: ("sums" | "names" | "fermi")[];
  allowing: "zero_may_lead" | "guesses_repeat" | "zero_used" | null;
}
export interface Pasted {
  entries: Record<string, string>;
  text: string;
}
export interface PastedRows {
  entries: Record<string, string>;
  rules: string;
  text: string;
}
export interface PathStanding {
  stars: number[];
  next: number | null;
  score: number[];
  next_score: number[];
}
export interface PlainCommand {
  type: "random" | "give_up" | "new" | "rematch" | "next" | "hint" | "prove" | "suggest" | "mend";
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
  longer: boolean;
  kind: "fact" | "wrong_note";
  technique: Technique;
  fact: FactView | null;
  steps: StepView[];
  wrong_notes: FactView[];
  length: number;
}
export interface PuzzleRequest {
  rules: string;
  grade: Grade;
  technique: Technique | null;
}
export interface Recent {
  records: string[];
}
export interface RecentRequest {
  entries: Record<string, string>;
  colors: boolean;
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
  must_hit?: boolean;
  misfit?: Misfit | null;
}
export interface Rescored {
  guess: string;
  plus: number;
  minus: number;
  row: number;
  counts: ("plus" | "minus" | "none")[];
}
export interface RevealCommand {
  type: "reveal" | "explain";
  key: string;
}
export interface ReviewRow {
  guess: string;
  plus: number;
  minus: number;
  before: number;
  after: number;
  fits: boolean;
  stakes: "open" | "last" | "must_hit";
  best: string;
  worst: number;
  best_worst: number;
  lost: number;
  luck: number;
  verdict: Verdict;
}
export interface ReviewRows {
  rows: ReviewRow[];
}
export interface ReviewSummary {
  lost: number;
  luck: number;
  takeaway: Takeaway;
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
export interface RoomName {
  word: string;
  typed: string;
}
export interface RoomPage {
  word: string;
  counts: (number | null)[];
  total: number;
  typed: string;
  finished: number | null;
  slot: string | null;
  code: string | null;
  table: Standing[];
}
export interface RoomRequest {
  entries: Record<string, string>;
  word: string;
  name: string;
}
export interface RoomView {
  word: string;
  number: number;
}
export interface RoundView {
  mine: HuntView | null;
  theirs: HuntView | null;
  versus: "ahead" | "tie" | "behind" | null;
}
export interface RowChange {
  guess?: string;
  plus?: number;
  minus?: number;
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
export interface Scoring {
  seat: 0 | 1;
  level: Level | null;
  asked: string | null;
  clues: number[][];
  left: number[];
  numbers: Shown[];
  stuck: boolean;
  told: string | null;
  corrections: Rescored[];
}
export interface Shown {
  number: string;
  gone: boolean;
}
export interface Signed {
  entries: Record<string, string>;
  match: string;
  name: string;
}
export interface Solution {
  steps: Proof[];
}
export interface Spot {
  row: number;
  place: number;
}
export interface Standing {
  place: number;
  name: string;
  counts: number[];
  total: number;
  own: boolean;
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
  drawn: Drawn[];
  spots: Spot[];
  uses_places: boolean;
  figures: Figures | null;
  digits: string;
  places: number[];
  copies: number[];
  numbers: string[];
  count: number;
}
export interface StopRow {
  mode: "lesson" | "path-puzzle" | "path-hunt" | "path-think" | "path-race";
  digits: number;
  topic?: Topic;
  level?: Level;
  par?: number;
  wins?: number;
}
export interface Stored {
  entries: Record<string, string>;
}
export interface Streak {
  current: number;
  best: number;
}
export interface Studies {
  studies: Study[];
}
export interface Study {
  lost: number | null;
  missed: Missed[];
}
export interface Suggested {
  mode: "race" | "daily" | "daily-puzzle" | "puzzle";
  level: Level | null;
  grade: Grade | null;
}
export interface Suggestion {
  guess: string;
  fits: boolean;
  tests: string;
  untried: boolean;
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
export interface TakeBackCommand {
  type: "take_back";
  kept: number;
}
export interface Takeaway {
  code: "no_shot" | "missed" | "slip" | "unclaimed" | "clean";
  row: number | null;
}
export interface Tidied {
  changes: Changes;
}
export interface Tidy {
  entries: Record<string, string>;
  keep: string[];
}
export interface Trend {
  code: "better" | "steady" | "worse";
  before: number;
  now: number;
}
export interface Tried {
  guess: string;
  plus: number;
  minus: number;
  secret: string;
}
export interface Unasked {
  sender: string;
  reader: string;
  rules: RulesView;
  may_spoil: boolean;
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
  latest: RowView | null;
  attempts: Attempt[];
  opponent: Opponent | null;
  duel: DuelView | null;
  scoring: Scoring | null;
  room: RoomView | null;
  lesson: LessonView | null;
  learned: Learned[];
  left: number | null;
  aided: boolean;
  assisted: boolean;
  day: string | null;
  late: boolean;
  stop: number | null;
  par: number | null;
  rival: Rival | null;
  ending: Ending | null;
}
export interface Warm {
  rules: string;
  level: Level;
}
export interface Written {
  changes: Changes;
  match: MatchView;
  code: string;
  purpose: Purpose;
  reader: string;
}
