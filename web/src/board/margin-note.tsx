/** What is written in the sheet's empty space: an invitation, or for a newcomer a clue in words. */
import type { VNode } from "preact";
import type { RowView } from "../engine/contract.ts";
import { type BoardView, isCoded } from "../engine/early.ts";
import type { App } from "../state/app.ts";
import { t } from "../text/i18n.ts";
import { rulesWords } from "../text/rules.ts";
import { written } from "../text/symbols.ts";
import { clueWords, latestRow } from "../text/words.ts";
import { Clue } from "../widgets/marks.tsx";

export function MarginNote({ app }: { app: App }): VNode {
  const { view } = app;
  const [invitation, row] = [invitationTo(view), rowToExplain(app)];
  const told = row && row.plus + row.minus > 0 && row.minus < row.guess.length;
  const tip = row && !view.duel && notesTip(view, row);
  return (
    <div class="margin">
      {invitation && <p class="invitation">{invitation}</p>}
      {row && (
        <div class="tutor" data-tutor>
          <p>
            {view.puzzle && `${written(row.guess)}: `}
            <Clue {...row} />{" "}
            {t(told ? "tutor.unsaid" : "tutor.plain", { meaning: clueWords(row) })}
          </p>
          {tip && <p class="tip">{tip}</p>}
        </div>
      )}
    </div>
  );
}

/** In the player's first games: the newest clue, or the fullest of a puzzle's. */
export function rowToExplain({ view, standing, suspense, coaches }: App): RowView | undefined {
  if (!standing?.newcomer || view.ending || suspense?.lastTry || view.duel?.last_try || coaches)
    return undefined;
  const fullest = view.rows.find(({ plus, minus }) => plus && minus) ?? view.rows[0];
  return view.puzzle ? fullest : latestRow(view);
}

/** Points to the notes until they are used, from the first clue that settles a digit. */
function notesTip(
  { notes, rows, puzzle }: BoardView,
  { guess, plus, minus }: RowView,
): string | null {
  if (notes.some((mark) => mark !== "none")) return null;
  if (plus + minus === 0) return t("tutor.cross_out");
  if (plus + minus === guess.length) return t("tutor.ring");
  return puzzle || rows.length >= 2 ? t("tutor.notes") : null;
}

function invitationTo({
  mode,
  phase,
  sent,
  puzzle,
  rules,
  unknown,
  rows,
}: BoardView): string | null {
  if (phase === "over" || mode === "duel" || sent.length + rows.length > 0) return null;
  if (unknown) return t(mode === "challenge" ? "sheet.opening_challenge" : "sheet.opening");
  if (phase === "setup") return t("sheet.empty_race");
  return puzzle
    ? null
    : t(isCoded(mode) ? `sheet.empty_${mode}` : "sheet.empty", {
        count: rules.digits,
        rules: rulesWords(rules),
      });
}
