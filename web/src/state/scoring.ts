/** What the player can do while they give the clues. */
import type { RowView } from "../engine/contract.ts";
import { clueText, t } from "../text/i18n.ts";
import { written } from "../text/symbols.ts";
import type { App } from "./app.ts";
import { command } from "./commands.ts";
import { CUES, feel } from "./feel.ts";
import { seenIn } from "./moves.ts";

export type Sign = "plus" | "minus";
type Counts = Partial<Pick<RowView, Sign>>;

/** What has been chosen for the guess that awaits a clue. */
export function chosenClue({ session: { draft }, view }: App): Counts {
  const { guess, ...counts } = draft.clue ?? {};
  return guess === view.scoring?.asked ? counts : {};
}

/** Whether some number would give a clue with these counts. */
export function isPossible({ view }: App, { plus, minus }: Counts): boolean {
  const clues = view.scoring?.asked ? view.scoring.clues : [];
  return clues.some(([a, b]) => a === (plus ?? a) && b === (minus ?? b));
}

/** A plus is always taken, and drops a minus that cannot go with it. */
export function withCount(app: App, sign: Sign, count: number): Counts {
  const counts = { ...chosenClue(app), [sign]: count };
  return sign === "plus" && !isPossible(app, counts) ? { plus: count } : counts;
}

function refuse(app: App, { plus = 0, minus = 0 }: Counts): void {
  const guess = app.view.scoring?.asked;
  if (!guess) return;
  feel(app, CUES.refused);
  app.say(() => t("think.impossible", { guess: written(guess), clue: clueText(plus, minus) }));
}

function setClue(app: App, counts: Counts): void {
  app.session.drafts.write({ clue: { guess: app.view.scoring?.asked ?? "", ...counts } });
  feel(app, CUES.key);
  app.say();
}

export function chooseCount(app: App, sign: Sign, count: number): void {
  const counts = withCount(app, sign, count);
  if (isPossible(app, counts)) setClue(app, counts);
  else refuse(app, counts);
}

/** The first digit is the plus, and the second the minus. A third begins again. */
export function typeCount(app: App, digit: string): void {
  const { plus, minus } = chosenClue(app);
  if (plus !== undefined && minus !== undefined) setClue(app, {});
  chooseCount(app, plus !== undefined && minus === undefined ? "minus" : "plus", Number(digit));
}

export function deleteCount(app: App): void {
  const { plus, minus } = chosenClue(app);
  setClue(app, minus === undefined ? {} : { plus });
}

/** A count that was left out is 0, but both may not be, or a second Enter would answer too. */
export function wholeClue(app: App): Required<Counts> | null {
  const { plus, minus } = chosenClue(app);
  return (plus ?? minus) === undefined ? null : { plus: plus ?? 0, minus: minus ?? 0 };
}

export function answer(app: App): void {
  const [clue, guess] = [wholeClue(app), app.view.scoring?.asked];
  if (!guess) return;
  if (!clue) app.say(() => t("think.choose"));
  else if (!isPossible(app, clue)) refuse(app, clue);
  else {
    app.session.drafts.write({ clue: undefined });
    command(app, { type: "answer", guess, ...clue });
  }
}

/** How many clues would stay after Undo, which first takes back a secret that was told. */
export function keptByUndo({ view: { scoring, opponent, rows }, session }: App): number {
  const last = session.draft.waiting.at(-1)?.command;
  if (last?.type === "take_back") return last.kept - 1;
  return (opponent?.rows ?? rows).length - (scoring?.told ? 0 : 1);
}

/** Also from the final screen, if a clue has led there. */
export function takeBack(app: App): void {
  const { session, view } = app;
  const kept = keptByUndo(app);
  if (kept < 0) {
    app.say(() => t("think.no_clue"));
  } else if (!view.ending) {
    // A secret that is half typed must not stay behind as the next guess.
    if (view.scoring?.stuck) session.enter("");
    command(app, { type: "take_back", kept });
  } else if (!session.awaits("take_back")) {
    command(app, { type: "take_back", kept }, seenIn(view));
    if (app.engine.state !== "ready") app.say(() => t("status.wait"));
  }
}

export function mend(app: App): void {
  if (!app.session.awaits("mend")) command(app, { type: "mend" });
}
