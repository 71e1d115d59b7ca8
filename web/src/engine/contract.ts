// Written by scripts/make_contract.py from the bridge's types. Do not edit.

/** Changes with any shape below, so that what was cached in another is passed over. */
export const CONTRACT = "ffd2a0fb0146";
export const MODES = {
  "solo": {"needs": ["solo"], "tab": "solo", "group": "solo", "named_by": "rules", "length": null, "graded": false, "repeatable": true},
  "race": {"needs": ["race"], "tab": "race", "group": "race", "named_by": "rules", "length": null, "graded": false, "repeatable": true},
  "think": {"needs": ["race"], "tab": "race", "group": "think", "named_by": "rules", "length": null, "graded": false, "repeatable": true},
  "think-race": {"needs": ["race"], "tab": "race", "group": "think", "named_by": "rules", "length": null, "graded": false, "repeatable": true},
  "daily": {"needs": ["daily", "digits"], "tab": "daily", "group": "daily", "named_by": "day", "length": null, "graded": false, "repeatable": false},
  "daily-puzzle": {"needs": ["daily", "puzzle", "digits", "4"], "tab": "daily", "group": "puzzle", "named_by": "day", "length": 4, "graded": true, "repeatable": false},
  "puzzle": {"needs": ["puzzle"], "tab": "puzzle", "group": "puzzle", "named_by": "rules", "length": null, "graded": true, "repeatable": true},
  "duel": {"needs": ["duel"], "tab": "race", "group": "friends", "named_by": "rules", "length": null, "graded": false, "repeatable": true},
  "challenge": {"needs": ["challenge"], "tab": null, "group": "friends", "named_by": "code", "length": null, "graded": false, "repeatable": false},
  "match": {"needs": ["challenge"], "tab": null, "group": "friends", "named_by": "code", "length": null, "graded": false, "repeatable": false},
  "room": {"needs": ["challenge", "digits", "4"], "tab": null, "group": "friends", "named_by": "word", "length": null, "graded": false, "repeatable": false},
  "practice": {"needs": ["solo"], "tab": null, "group": "solo", "named_by": "length", "length": null, "graded": false, "repeatable": false},
  "lesson": {"needs": ["digits"], "tab": null, "group": "path", "named_by": "topic", "length": null, "graded": false, "repeatable": false},
  "path-puzzle": {"needs": ["puzzle", "solo", "race", "digits", "3", "4"], "tab": null, "group": "path", "named_by": "stop", "length": null, "graded": true, "repeatable": true},
  "path-hunt": {"needs": ["puzzle", "solo", "race", "digits", "3", "4"], "tab": null, "group": "path", "named_by": "stop", "length": null, "graded": false, "repeatable": true},
  "path-think": {"needs": ["puzzle", "solo", "race", "digits", "3", "4"], "tab": null, "group": "path", "named_by": "stop", "length": null, "graded": false, "repeatable": true},
  "path-race": {"needs": ["puzzle", "solo", "race", "digits", "3", "4"], "tab": null, "group": "path", "named_by": "stop", "length": null, "graded": false, "repeatable": true},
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
  {"mode": "path-hunt", "digits": 3, "star_line": 9},
  {"mode": "lesson", "digits": 3, "topic": "places"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-race", "digits": 3, "level": "easy"},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "lesson", "digits": 3, "topic": "last_place"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-hunt", "digits": 3, "star_line": 7},
  {"mode": "lesson", "digits": 3, "topic": "fit"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-think", "digits": 4, "level": "medium"},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "lesson", "digits": 4, "topic": "add"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-hunt", "digits": 4, "star_line": 10},
  {"mode": "lesson", "digits": 4, "topic": "cover"},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-race", "digits": 4, "level": "easy"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "lesson", "digits": 4, "topic": "compare"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-hunt", "digits": 4, "star_line": 8},
  {"mode": "lesson", "digits": 4, "topic": "swap"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-hunt", "digits": 3, "star_line": 6},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "lesson", "digits": 3, "topic": "win"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-race", "digits": 3, "level": "medium"},
  {"mode": "lesson", "digits": 3, "topic": "suppose"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-hunt", "digits": 4, "star_line": 7},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-race", "digits": 4, "level": "medium"},
  {"mode": "lesson", "digits": 3, "topic": "test"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-hunt", "digits": 4, "star_line": 6},
  {"mode": "lesson", "digits": 3, "topic": "chain"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-race", "digits": 3, "level": "hard"},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-hunt", "digits": 3, "star_line": 5},
  {"mode": "lesson", "digits": 3, "topic": "cases"},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-race", "digits": 4, "level": "hard"},
  {"mode": "path-puzzle", "digits": 3},
  {"mode": "path-puzzle", "digits": 4},
  {"mode": "path-race", "digits": 4, "level": "master", "wins": 3},
];
const BLANK_SOLO: View = {"id": "", "mode": "solo", "rules": {"digits": 4, "zero_may_lead": false, "symbols": "0123456789", "repeats": false}, "size": 4536, "has_own_rules": false, "is_named": false, "turn": 0, "untouched": true, "invitation": "picked", "captions": [], "is_kept_in_menu": false, "phase": "play", "due": "guess", "allowed": ["enter", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "suggest", "new"], "later": [], "choices": ["length"], "buttons": [], "needs_places": false, "hint_costs_a_star": true, "giving_up": "text", "discarding": null, "sent": [], "notes": [], "places": [], "puzzle": false, "grade": null, "rows": [], "latest": null, "attempts": [], "opponent": null, "rival": null, "duel": null, "scoring": null, "room": null, "lesson": null, "left": null, "learned": [], "aids": "now", "assisted": false, "day": null, "late": false, "stop": null, "star_line": 6, "stars_at_line": 3, "friend": null, "ending": null};
export const BLANK_VIEWS: Record<Mode, View> = {
  "solo": { ...BLANK_SOLO, ...{} },
  "race": { ...BLANK_SOLO, ...{"mode": "race", "is_named": true, "invitation": "race", "captions": [{"code": "fair", "audience": null}], "phase": "setup", "due": "secret", "allowed": ["enter", "random", "new"], "later": [{"phase": "play", "due": "guess", "allowed": ["enter", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "suggest", "new"]}], "opponent": {"level": null, "target": null, "rows": []}, "rival": {"level": null, "mood": "ready", "is_close": false, "left": null, "line": "greeting"}, "star_line": null} },
  "think": { ...BLANK_SOLO, ...{"mode": "think", "is_named": true, "invitation": "think", "due": "answer", "allowed": ["enter", "answer", "take_back", "mend", "new"], "choices": ["length", "level"], "hint_costs_a_star": false, "rival": {"level": null, "mood": "ready", "is_close": false, "left": null, "line": "greeting"}, "scoring": {"seat": 0, "level": null, "asked": null, "clues": [], "is_last": false, "left": [], "numbers": [], "stuck": false, "told": null, "corrections": []}, "aids": "never", "star_line": null} },
  "think-race": { ...BLANK_SOLO, ...{"mode": "think-race", "is_named": true, "invitation": "think_race", "allowed": ["enter", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "suggest", "answer", "take_back", "mend", "new"], "later": [{"phase": "play", "due": "answer", "allowed": ["enter", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "suggest", "answer", "take_back", "mend", "new"]}], "choices": ["length", "level"], "hint_costs_a_star": false, "opponent": {"level": null, "target": null, "rows": []}, "rival": {"level": null, "mood": "ready", "is_close": false, "left": null, "line": "greeting"}, "scoring": {"seat": 1, "level": null, "asked": null, "clues": [], "is_last": false, "left": [], "numbers": [], "stuck": false, "told": null, "corrections": []}, "star_line": null} },
  "daily": { ...BLANK_SOLO, ...{"mode": "daily", "is_named": true, "allowed": ["enter", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "suggest"], "choices": ["length", "past_days"], "giving_up": "daily"} },
  "daily-puzzle": { ...BLANK_SOLO, ...{"mode": "daily-puzzle", "has_own_rules": true, "is_named": true, "invitation": null, "captions": [{"code": "puzzle_explained", "audience": "newcomer"}, {"code": "puzzle", "audience": null}], "allowed": ["enter", "mark", "give_up", "check", "hint", "prove", "reveal", "explain"], "choices": ["fixed_grade", "past_days"], "buttons": ["give_up", "undo", "what_if", "hint"], "giving_up": "daily", "puzzle": true, "star_line": null} },
  "puzzle": { ...BLANK_SOLO, ...{"mode": "puzzle", "is_named": true, "invitation": null, "captions": [{"code": "puzzle_explained", "audience": "newcomer"}, {"code": "puzzle", "audience": null}], "allowed": ["enter", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "new"], "choices": ["length", "grade"], "buttons": ["new", "give_up", "undo", "what_if", "hint"], "puzzle": true, "star_line": null} },
  "duel": { ...BLANK_SOLO, ...{"mode": "duel", "is_named": true, "invitation": null, "captions": [{"code": "turn", "audience": null}], "phase": "setup", "due": "secret", "allowed": ["enter", "random", "new"], "later": [{"phase": "setup", "due": "secret", "allowed": ["enter", "new"]}, {"phase": "play", "due": "guess", "allowed": ["enter", "new"]}], "hint_costs_a_star": false, "giving_up": "duel", "opponent": {"level": null, "target": null, "rows": []}, "duel": {"names": ["", ""], "turn": 0, "starter": 0, "score": [0, 0, 0], "last_try": false, "resting": {"sent": [], "notes": ["none", "none", "none", "none", "none", "none", "none", "none", "none", "none"], "places": [["none", "none", "none", "none", "none", "none", "none", "none", "none", "none"], ["none", "none", "none", "none", "none", "none", "none", "none", "none", "none"], ["none", "none", "none", "none", "none", "none", "none", "none", "none", "none"], ["none", "none", "none", "none", "none", "none", "none", "none", "none", "none"]]}}, "aids": "never", "star_line": null} },
  "challenge": { ...BLANK_SOLO, ...{"mode": "challenge", "is_named": true, "invitation": "from_friend", "allowed": ["enter", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "suggest"], "choices": ["name"], "giving_up": "match"} },
  "match": { ...BLANK_SOLO, ...{"mode": "match", "is_named": true, "allowed": ["enter", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "suggest"], "choices": ["name"], "giving_up": "match"} },
  "room": { ...BLANK_SOLO, ...{"mode": "room", "is_named": true, "invitation": "room", "allowed": ["enter", "mark", "give_up"], "choices": ["room"], "giving_up": "room", "aids": "never"} },
  "practice": { ...BLANK_SOLO, ...{"mode": "practice", "is_named": true, "is_kept_in_menu": true, "allowed": ["enter", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "suggest"], "choices": ["name"], "hint_costs_a_star": false, "star_line": null} },
  "lesson": { ...BLANK_SOLO, ...{"mode": "lesson", "rules": {"digits": 3, "zero_may_lead": false, "symbols": "0123456789", "repeats": false}, "size": 648, "has_own_rules": true, "is_named": true, "invitation": null, "due": "next", "allowed": ["next"], "choices": ["path", "back"], "hint_costs_a_star": false, "aids": "never", "star_line": null} },
  "path-puzzle": { ...BLANK_SOLO, ...{"mode": "path-puzzle", "rules": {"digits": 3, "zero_may_lead": false, "symbols": "0123456789", "repeats": false}, "size": 648, "has_own_rules": true, "is_named": true, "invitation": null, "captions": [{"code": "puzzle", "audience": null}], "allowed": ["enter", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "new"], "choices": ["path"], "buttons": ["give_up", "undo", "what_if", "hint"], "puzzle": true, "star_line": null} },
  "path-hunt": { ...BLANK_SOLO, ...{"mode": "path-hunt", "rules": {"digits": 3, "zero_may_lead": false, "symbols": "0123456789", "repeats": false}, "size": 648, "has_own_rules": true, "is_named": true, "choices": ["path"], "star_line": 9} },
  "path-think": { ...BLANK_SOLO, ...{"mode": "path-think", "rules": {"digits": 3, "zero_may_lead": false, "symbols": "0123456789", "repeats": false}, "size": 648, "has_own_rules": true, "is_named": true, "invitation": "think", "due": "answer", "allowed": ["enter", "answer", "take_back", "mend", "new"], "choices": ["path"], "hint_costs_a_star": false, "rival": {"level": null, "mood": "ready", "is_close": false, "left": null, "line": "greeting"}, "scoring": {"seat": 0, "level": null, "asked": null, "clues": [], "is_last": false, "left": [], "numbers": [], "stuck": false, "told": null, "corrections": []}, "aids": "never", "star_line": null} },
  "path-race": { ...BLANK_SOLO, ...{"mode": "path-race", "rules": {"digits": 3, "zero_may_lead": false, "symbols": "0123456789", "repeats": false}, "size": 648, "has_own_rules": true, "is_named": true, "invitation": "race", "captions": [{"code": "fair", "audience": null}], "phase": "setup", "due": "secret", "allowed": ["enter", "random", "new"], "later": [{"phase": "play", "due": "guess", "allowed": ["enter", "mark", "give_up", "check", "hint", "prove", "reveal", "explain", "suggest", "new"]}], "choices": ["path"], "opponent": {"level": null, "target": null, "rows": []}, "rival": {"level": null, "mood": "ready", "is_close": false, "left": null, "line": "greeting"}, "star_line": null} },
};
export const RULE_SETS: Record<string, { size: number; star_line: number }> = {"3": {"size": 648, "star_line": 5}, "4": {"size": 4536, "star_line": 6}, "5": {"size": 27216, "star_line": 6}, "3r": {"size": 900, "star_line": 6}, "4r": {"size": 9000, "star_line": 6}, "5r": {"size": 90000, "star_line": 7}, "3z": {"size": 720, "star_line": 5}, "4z": {"size": 5040, "star_line": 6}, "5z": {"size": 30240, "star_line": 6}, "3zr": {"size": 1000, "star_line": 6}, "4zr": {"size": 10000, "star_line": 6}, "5zr": {"size": 100000, "star_line": 7}, "3s123456789": {"size": 504, "star_line": 5}, "4s123456789": {"size": 3024, "star_line": 5}, "5s123456789": {"size": 15120, "star_line": 6}, "3rs123456789": {"size": 729, "star_line": 5}, "4rs123456789": {"size": 6561, "star_line": 6}, "5rs123456789": {"size": 59049, "star_line": 6}, "3s123456": {"size": 120, "star_line": 4}, "4s123456": {"size": 360, "star_line": 5}, "5s123456": {"size": 720, "star_line": 5}, "3rs123456": {"size": 216, "star_line": 4}, "4rs123456": {"size": 1296, "star_line": 5}, "5rs123456": {"size": 7776, "star_line": 5}, "3s12345678": {"size": 336, "star_line": 5}, "4s12345678": {"size": 1680, "star_line": 5}, "5s12345678": {"size": 6720, "star_line": 6}, "3rs12345678": {"size": 512, "star_line": 5}, "4rs12345678": {"size": 4096, "star_line": 5}, "5rs12345678": {"size": 32768, "star_line": 6}};
export const LENGTHS = [3, 4, 5] as const;
export const LONGEST_NAME = 24 as const;
export const ROOM_RULES = "4" as const;
export const ROOM_SECRETS = 5 as const;
export const WORST_COUNT = 12 as const;
export const COLOR_SETS = ["123456", "12345678"] as const;
export const LEVELS = ["easy", "medium", "hard", "master"] as const;
export const FIRST_LEVEL = "easy" as const;
export const GRADES = ["easy", "medium", "hard"] as const;
export const TOPICS = ["clue", "fit", "leftover", "add", "compare", "places", "last_place", "swap", "cover", "win", "test", "suppose", "chain", "cases"] as const;
export const PRINTED_TECHNIQUES = ["leftover", "add", "compare", "places", "suppose", "chain"] as const;
export const MAX_MEGABYTES = 16 as const;
export const HOST_MODES = ["solo", "race", "daily", "puzzle", "challenge", "duel"] as const;
export const FIRST_DAY = "2026-12-25" as const;
export type Asks = "clue" | "fit" | "digit" | "which" | "cell" | "place" | "number";
export type Better = "only" | "chance" | "safer" | "sharper" | "quicker";
export type CaptionCode = "turn" | "scratch" | "ask_clue" | "stuck" | "found_out" | "attempt" | "puzzle" | "puzzle_explained" | "practice" | "last_above_line" | "try_path" | "ring" | "notes" | "copy" | "clue" | "partial_clue" | "legend" | "fair" | "places";
export type Choice = "length" | "level" | "grade" | "name" | "fixed_grade" | "past_days" | "room" | "path" | "back";
export type Command = EnterCommand | CheckCommand | MarkCommand | RevealCommand | AnswerCommand | TakeBackCommand | ChooseCommand | PlainCommand;
export type CommandName = "enter" | "random" | "mark" | "give_up" | "check" | "hint" | "prove" | "reveal" | "explain" | "suggest" | "answer" | "take_back" | "mend" | "choose" | "next" | "rematch" | "new";
export type FactKind = "in" | "out" | "at" | "not_at" | "count" | "least" | "most" | "no_fewer" | "no_more" | "exactly" | "copy_in";
export type DayState = "open" | "begun" | "solved" | "late" | "gave-up" | "forgiven";
export type Due = "secret" | "guess" | "tell" | "answer" | "mend" | "choose" | "next" | "nothing";
export type EndingButton = "rematch" | "race_again" | "new" | "again" | "next_race" | "home" | "review" | "undo" | "share";
export type EndingSentence = "near" | "far" | "race_lost" | "race_given_up" | "final" | "rematch" | "versus" | "above_line" | "below_line" | "tries" | "late" | "with_help" | "help_cost_a_star" | "mended";
export type Grade = "easy" | "medium" | "hard";
export type Group = "solo" | "race" | "think" | "daily" | "puzzle" | "friends" | "path";
export type Hint = Proof | Nudge;
export type Invitation = "picked" | "from_friend" | "room" | "race" | "final" | "think" | "think_race";
export type Level = "easy" | "medium" | "hard" | "master";
export type Line = "greeting" | "sheepish" | "closing-in" | "sure" | "won" | "beaten" | "drawn";
export type Mark = "none" | "out" | "in";
export type Mood = "ready" | "at-a-loss" | "sheepish" | "closing-in" | "sure" | "won" | "beaten" | "drawn";
export type Outcome = "solved" | "gave-up" | "won" | "lost" | "draw";
export type Phase = "setup" | "play" | "over";
export type Purpose = "hidden" | "played" | "your_turn" | "results";
export type SideName = "player" | "computer";
export type StepCode = "read" | "zero" | "total" | "spent" | "least" | "too_many" | "too_few" | "length" | "too_long" | "too_short" | "plus" | "none_placed" | "exact" | "plus_over" | "plus_under" | "none_broken" | "exact_broken" | "traded" | "recall" | "counted" | "taken" | "left" | "zero_first" | "sum_full" | "sum_needs" | "sum_rest" | "sum_over" | "sum_under" | "last_place" | "last_digit" | "no_place" | "homeless" | "no_digit" | "differ" | "gain" | "no_loss" | "needed" | "last_places" | "crowded" | "placed_again" | "all_placed" | "too_often" | "suppose" | "first_case" | "second_case" | "refuted" | "both_fail" | "one_of_two" | "few_fit" | "few_sets" | "many_fit" | "rules";
export type Technique = "clue" | "leftover" | "add" | "compare" | "places" | "last_place" | "swap" | "suppose" | "chain" | "cases" | "none";
export type Topic = "clue" | "fit" | "leftover" | "add" | "compare" | "places" | "last_place" | "swap" | "cover" | "win" | "test" | "suppose" | "chain" | "cases";
export type Verdict = "hit" | "good" | "opening" | "loose" | "costly";
export type Wish = "fresh" | "grade" | "level";
export interface Operations {
  warm: { request: Warm; answer: Nothing };
  open_game: { request: Open; answer: Played | Redirected };
  act: { request: Act; answer: Played };
  tidy: { request: Tidy; answer: Tidied };
  appraise: { request: Appraise; answer: Career };
  calendar: { request: CalendarRequest; answer: Calendar };
  progress: { request: ProgressRequest; answer: ProgressPage };
  list_friends: { request: FriendsRequest; answer: Everyone };
  show_match: { request: MatchRequest; answer: MatchPage };
  deal_round: { request: NextRound; answer: Changed };
  name_friend: { request: Signed; answer: Changed };
  write_letter: { request: Signed; answer: Written };
  note_shared: { request: Pasted; answer: Filing };
  open_message: { request: Message; answer: Opened };
  show_room: { request: RoomRequest; answer: RoomPage };
  review: { request: ReviewRequest; answer: ReviewPage };
  review_position: { request: ReviewedFrom; answer: Hindsight };
  play_on: { request: PlayOn; answer: Dealt };
  worksheet: { request: WorksheetRequest; answer: WorksheetPage };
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
  offered?: Offered;
  action: Action;
}
export interface Action {
  command: Command;
  game: string | null;
  turn: number;
  due: Due;
  seat: 0 | 1;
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
  swapped: Swapped | null;
}
export interface Advised {
  paper: PaperView;
  advice: Advice;
  suspects: Suspect[];
  doubted: number[];
  notice: "damaged" | "newer" | null;
}
export interface AfterLesson {
  stop: number;
  topic: Topic | null;
}
export interface AnswerCommand {
  guess: string;
  plus: number;
  minus: number;
  type: "answer";
}
export interface Appraisal {
  average: number | null;
  new_best: boolean;
  first_win: Level | null;
  streak: number | null;
  suggestion: NextStep | null;
}
export interface Appraise {
  entries: Record<string, string>;
  record: string | null;
  lessons: string[];
  offered?: Offered;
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
export interface Caption {
  code: CaptionCode;
  audience: "newcomer" | "off_path" | null;
}
export interface Career {
  audiences: ("newcomer" | "off_path")[];
  dailies: Record<string, DailyStanding>;
  path: PathStanding;
  level: Level | null;
  races: Record<string, LevelTally[]>;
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
export interface CheckCommand {
  type: "check";
  number: string;
}
export interface ChooseCommand {
  type: "choose";
  choice: string;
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
  suspects: Suspect[];
  doubted: number[];
  notice: "damaged" | "newer" | null;
  changes: Changes;
}
export interface Ending {
  outcome: Outcome;
  secret: string;
  found: boolean;
  is_success: boolean;
  stars: number | null;
  all_fitted: boolean;
  left: number;
  sentences: EndingSentence[];
  step: NextStep | null;
  buttons: EndingButton[];
  sharing: "letter" | "stars" | "code";
  versus: "ahead" | "tie" | "behind" | null;
  record: string | null;
  code: string | null;
}
export interface EnterCommand {
  type: "enter";
  number: string;
  level: Level | null;
  names: string[];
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
export interface Example {
  rows: RowView[];
  stated: FactView[];
  argued: Proof[];
  answer: string;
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
export interface FriendResult {
  guesses: number;
  assisted: boolean;
}
export interface FriendsRequest {
  entries: Record<string, string>;
  offered?: Offered;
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
export interface GradeTally {
  grade: Grade;
  solved: number;
  gave_up: number;
}
export interface Hand {
  sent: string[];
  notes: Mark[];
  places: Mark[][];
}
export interface Hindsight {
  rows: RowView[];
  misfit: Misfit | null;
  facts: Worked[];
  left: string[];
}
export interface Import {
  entries: Record<string, string>;
  data: string;
}
export interface Improvement {
  trend: Trend | null;
  weakest: Missed | null;
}
export interface Judged {
  rows: ReviewRow[];
  summary: ReviewSummary;
  master: number[];
}
export interface Judgement {
  right: boolean;
  number: string;
  broken: number | null;
  stale: string;
  tried: Tried[];
  fact: FactView | null;
  answer: string;
}
export interface KindPage {
  games: number;
  average: number | null;
  best: number | null;
  had_help: boolean;
  histogram: number[];
  levels: LevelTally[];
  grades: GradeTally[];
  group: Group;
  rules: string;
  groups: Group[];
  played_rules: string[];
  star_line: number | null;
  streak: DayStreak | null;
  path_stars: number | null;
  recent: Listed[];
}
export interface Learned {
  key: string;
  fact: FactView;
  marks: Marking[];
}
export interface LegView {
  guesses: number | null;
  assisted: boolean;
  puzzle: boolean;
  rows: RowView[];
  record: string | null;
}
export interface LessonView {
  topic: Topic;
  asks: Asks;
  about: string;
  place: number;
  choices: string[];
  given: FactView[];
  left: string[];
  secret: string | null;
  shown: Tried[];
  is_example: boolean;
  right: number;
  goal: number;
  covers_next: boolean;
  after: AfterLesson | null;
  judgement: Judgement | null;
  proof: Proof | null;
}
export interface LevelTally {
  level: Level;
  won: number;
  draw: number;
  lost: number;
}
export interface LineRead {
  text: string;
  row: RowView | null;
  refusal: Refusal | null;
}
export interface Listed {
  mode: Mode;
  ended: number;
  level: Level | null;
  grade: Grade | null;
  outcome: Outcome;
  guesses: number;
  found_by_computer: boolean;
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
export interface MatchPage {
  match?: MatchView;
  judged?: Verdicts[];
  resume?: string[];
}
export interface MatchRequest {
  entries: Record<string, string>;
  match: string;
  with_verdicts?: boolean;
  resume?: string[];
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
  offered?: Offered;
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
  rules: string;
  start: number | null;
}
export interface ModeRow {
  needs: string[];
  tab: string | null;
  group: Group;
  named_by: "rules" | "length" | "day" | "code" | "word" | "topic" | "stop";
  length: number | null;
  graded: boolean;
  repeatable: boolean;
}
export interface NextRound {
  entries: Record<string, string>;
  match: string | null;
  rules: string;
  friend: string;
  secret: string;
}
export interface NextStep {
  kind: "next_secret" | "room_card" | "send" | "send_back" | "next_stop" | "try_path" | "go_on_path" | "level" | "level_below" | "grade" | "race" | "daily" | "daily-puzzle" | "puzzle";
  stop?: number;
  level?: Level;
  grade?: Grade;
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
export interface Offered {
  modes: Mode[];
  games: ("digits" | "colors")[];
  lengths: number[];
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
  offered?: Offered;
  wishes?: Wish[];
  is_refresh?: boolean;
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
}
export interface OtherRules {
  zero_may_lead: boolean;
  repeats: boolean;
  count: number;
  candidates: string[];
}
export interface PaperEdit {
  digits?: number;
  symbols?: string;
  zero_may_lead?: boolean;
  repeats?: boolean;
  guesses_repeat?: boolean;
  clear?: boolean;
  swap?: boolean;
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
  finished: Topic[];
  score: number[];
  next_score: number[];
}
export interface PlainCommand {
  type: "random" | "give_up" | "new" | "rematch" | "next" | "hint" | "prove" | "suggest" | "mend";
}
export interface PlayOn {
  record: string;
  side: SideName;
  start: number;
  entries: Record<string, string>;
}
export interface Played {
  changes: Changes | null;
  save: string;
  view: View;
  events: GameEvent[];
  reply: Reply;
  refusal: Refusal | null;
  overtaken: string[];
  resumed: boolean;
  notice: "damaged" | "newer" | null;
}
export interface PrintedPuzzle {
  rows: RowView[];
  code: string;
  answer: string;
  solution: Proof[];
}
export interface ProgressPage {
  kind?: KindPage | null;
  unreadable?: number;
  improvement?: Improvement;
  resume?: Studying;
}
export interface ProgressRequest {
  entries: Record<string, string>;
  mode: Mode;
  rules: string;
  chosen_group?: Group;
  chosen_rules?: string;
  listed?: number;
  lessons: string[];
  offered?: Offered;
  resume?: Studying;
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
export interface Redirected {
  redirect: Opened;
  why: Refusal | null;
  keeps_typing: boolean;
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
export interface ReviewPage {
  view?: View;
  solution?: Worked[];
  judged?: Judged;
  resume?: number;
}
export interface ReviewRequest {
  record: string;
  side: SideName;
  resume?: number;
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
  better: Better | null;
}
export interface ReviewSummary {
  lost: number;
  skill: number | null;
  luck: "good" | "bad" | null;
  takeaway: Takeaway;
}
export interface ReviewedFrom {
  record: string;
  side: SideName;
  start: number;
}
export interface Rival {
  level: Level | null;
  mood: Mood;
  is_close: boolean;
  left: number | null;
  line: Line | null;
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
  mine: LegView | null;
  theirs: LegView | null;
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
  is_last: boolean;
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
  shared: FactView | null;
  is_term: boolean;
  numbers: string[];
  count: number;
}
export interface StopRow {
  mode: "lesson" | "path-puzzle" | "path-hunt" | "path-think" | "path-race";
  digits: number;
  topic?: Topic;
  level?: Level;
  star_line?: number;
  wins?: number;
}
export interface Stored {
  entries: Record<string, string>;
}
export interface Studying {
  records: string[];
  done: number;
}
export interface Suggestion {
  guess: string;
  fits: boolean;
  tests: string;
  untried: boolean;
  possible: number;
  worst: number;
}
export interface Suspect {
  row: number;
  clues: Correction[];
}
export interface Swapped {
  count: number;
  candidates: string[];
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
  code: "early" | "better" | "steady" | "worse";
  skills: number[];
  now: number;
  games: number;
  before: number | null;
}
export interface Tried {
  guess: string;
  plus: number;
  minus: number;
  secret: string;
  found_at: (number | null)[];
}
export interface Turn {
  phase: Phase;
  due: Due;
  allowed: CommandName[];
}
export interface Unasked {
  code: string;
  sender: string;
  reader: string;
  rules: RulesView;
  may_spoil: boolean;
}
export interface Verdicts {
  record: string;
  verdicts: Verdict[];
}
export interface View {
  sent: string[];
  notes: Mark[];
  places: Mark[][];
  phase: Phase;
  due: Due;
  allowed: CommandName[];
  later: Turn[];
  choices: Choice[];
  buttons: ("new" | "give_up" | "undo" | "what_if" | "hint")[];
  needs_places: boolean;
  hint_costs_a_star: boolean;
  giving_up: "text" | "race" | "duel" | "room" | "match" | "daily";
  discarding: "text" | "race" | "duel" | "notes" | null;
  id: string;
  mode: Mode;
  rules: RulesView;
  size: number;
  has_own_rules: boolean;
  is_named: boolean;
  turn: number;
  untouched: boolean;
  invitation: Invitation | null;
  captions: Caption[];
  is_kept_in_menu: boolean;
  puzzle: boolean;
  grade: Grade | null;
  rows: RowView[];
  latest: RowView | null;
  attempts: Attempt[];
  opponent: Opponent | null;
  rival: Rival | null;
  duel: DuelView | null;
  scoring: Scoring | null;
  room: RoomView | null;
  lesson: LessonView | null;
  learned: Learned[];
  left: number | null;
  aids: "now" | "next_game" | "never";
  assisted: boolean;
  day: string | null;
  late: boolean;
  stop: number | null;
  star_line: number | null;
  stars_at_line: number;
  friend: FriendResult | null;
  ending: Ending | null;
}
export interface Warm {
  rules: string;
  level: Level;
}
export interface Worked {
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
  reasons: number[][];
}
export interface WorksheetPage {
  example?: Example;
  puzzles?: PrintedPuzzle[];
  resume?: number;
}
export interface WorksheetRequest {
  rules: string;
  grade: Grade;
  technique: Technique | null;
  count: number;
  resume?: number;
}
export interface Written {
  changes: Changes;
  match: MatchView;
  code: string;
  purpose: Purpose;
  reader: string;
}
