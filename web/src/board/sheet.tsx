/** The squared page with the guesses and their clues. */
import { Fragment, type VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { RowView } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { handOf } from "../state/hands.ts";
import { takeBack } from "../state/scoring.ts";
import { playerName } from "../text/duel.ts";
import { t } from "../text/i18n.ts";
import { lineWords, starsText } from "../text/words.ts";
import { Button } from "../widgets/controls.tsx";
import { Written } from "../widgets/marks.tsx";
import { Invitation } from "./caption.tsx";
import { StreakNews } from "./daily.tsx";
import { drawingOf, notesOn } from "./drawing.ts";
import { Names } from "./duel.tsx";
import { Entry, SecretEntry } from "./entry.tsx";
import { Heads, HouseRules } from "./heads.tsx";
import { Sheet } from "./layout.tsx";
import { LessonSecret } from "./lesson.tsx";
import { Attempts, OwnRow, Row, WaitingRow } from "./rows.tsx";
import { AskedRow, CorrectionRow, NumbersLeft } from "./scoring.tsx";
import { RaceChoice } from "./think.tsx";

export function GameSheet({ app }: { app: App }): VNode {
  const { view, duel } = app;
  const { opponent, rules, phase, due, scoring, invitation, lesson } = view;
  // What a friend has sent takes more words, and an example, which the line would run through.
  const line = invitation === "from_friend" || invitation === "room" ? null : view.star_line;
  const mayBecomeRace = view.choices.includes("level") && scoring && view.untouched;
  return (
    <Sheet
      kind={duel ? "race duel" : opponent ? "race" : lesson?.secret ? "with-secret" : undefined}
      data-digits={rules.digits}
      data-phase={phase}
      data-mending={due === "mend" || undefined}
      style={line ? { "--rows": line } : undefined}
      above={<HouseRules app={app} />}
      heads={<Heads app={app} />}
      below={mayBecomeRace ? <RaceChoice app={app} /> : <StreakNews app={app} />}
    >
      {lesson && <LessonSecret app={app} lesson={lesson} />}
      <div class="sides">
        {lesson?.asks !== "clue" && <Side app={app} seat={0} />}
        {opponent && <Side app={app} seat={1} />}
      </div>
      {line && (
        <p class="star-line" data-par={line}>
          {/* The stars stand in the last row above the line, until a clue needs that room. */}
          <span
            class={view.rows.length >= line ? "unseen" : undefined}
            role="img"
            aria-label={lineWords(line, view.stars_at_line)}
          >
            {starsText(view.stars_at_line)}
          </span>
        </p>
      )}
      {duel?.naming && <Names app={app} duel={duel} />}
      {(due === "secret" || due === "tell") && <SecretEntry app={app} />}
      <Invitation app={app}>
        {!opponent && !view.ending && scoring && <NumbersLeft {...scoring} />}
      </Invitation>
    </Sheet>
  );
}

/** One seat's column. Only the person with the device has their notes on it. */
function Side({ app, seat }: { app: App; seat: 0 | 1 }): VNode {
  const { view, heldReply, settings, session } = app;
  const { duel, puzzle, lesson } = view;
  const rows = (seat ? view.opponent?.rows : view.rows) ?? [];
  const scoring = view.scoring?.seat === seat ? view.scoring : null;
  const isPerson = !scoring && !(duel && view.ending);
  const [inTurn, inHand] = [duel?.turn ?? 0, handOf(view)].map((own) => isPerson && seat === own);
  const guesses = view.due === "guess";
  const waiting = inTurn ? view.sent.slice(puzzle ? view.attempts.length : rows.length) : [];
  const round = (later: number): number | "?" =>
    puzzle || lesson || view.unknown ? "?" : rows.length + later + 1;
  const broken = brokenRow(app);
  const name = duel
    ? t("duel.guesses", { name: playerName(duel, seat) })
    : t(seat || scoring ? "sheet.theirs" : puzzle || lesson ? "sheet.given" : "sheet.yours");
  // A key changes none of these, and a long game has many rows to word.
  const list = useMemo(() => {
    const drawing = drawingOf(rows, notesOn(view), app.proof, app.step);
    const own = (row: RowView, i: number): VNode => (
      <OwnRow
        key={row.guess}
        app={app}
        row={row}
        round={i + 1}
        isLast={i === rows.length - 1}
        {...drawing(i)}
        {...(i === broken && { broken: true })}
      />
    );
    const other = (row: RowView, i: number): VNode => {
      const right = scoring?.corrections.find((wrong) => wrong.row === i);
      const number = <Written number={row.guess} counts={right?.counts} />;
      return (
        <Fragment key={row.guess}>
          <Row app={app} row={row} round={i + 1} number={number} broken={Boolean(right)} />
          {right && <CorrectionRow told={scoring?.told ?? ""} right={right} />}
        </Fragment>
      );
    };
    return <ol aria-label={name}>{rows.map(inHand ? own : other)}</ol>;
  }, [view, session.draft.coaching, broken, settings, app.services.language.current]);
  return (
    <div class="side">
      {list}
      {inTurn && view.attempts.length > 0 && <Attempts view={view} />}
      {waiting.map((number, i) => (
        <WaitingRow app={app} key={number} number={number} round={round(i)} />
      ))}
      {scoring?.asked && <AskedRow app={app} guess={scoring.asked} round={rows.length + 1} />}
      {scoring && guesses && rows.length > 0 && (
        <Button class="button small change-clue" onClick={() => takeBack(app)}>
          {t("think.change")}
        </Button>
      )}
      {inTurn && guesses && (
        <div
          key="entry"
          class="row writing"
          data-round={round(waiting.length)}
          data-resting={view.reader !== undefined || undefined}
          data-done={heldReply?.lastTry || undefined}
        >
          <Entry app={app} />
        </div>
      )}
      {seat === 1 && heldReply && (
        <p class="row thinking" data-last-try={heldReply.lastTry || undefined}>
          <i />
          <i />
          <i />
        </p>
      )}
    </div>
  );
}

/** The row that the entry, or the last answer to a puzzle or a lesson, does not fit. */
function brokenRow({ session: { coaching, entry }, view, settings }: App): number | undefined {
  if (settings.fitAid && coaching.misfit?.number === entry) return coaching.misfit.row;
  if (view.lesson) return view.lesson.judgement?.broken ?? undefined;
  return view.ending ? undefined : view.attempts.at(-1)?.misfit?.row;
}
