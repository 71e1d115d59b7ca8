/** The sheets that only the printer sees. */
import type { VNode } from "preact";
import type { Example, PrintedPuzzle, Proof, RowView, RulesView } from "../engine/contract.ts";
import { FEATURES } from "../engine/offers.ts";
import { pageLines } from "../text/coach.ts";
import { factSentence } from "../text/facts.ts";
import { t } from "../text/i18n.ts";
import { rulesWords } from "../text/rules.ts";
import { say } from "../text/said.ts";
import { written } from "../text/symbols.ts";
import { clueWords } from "../text/words.ts";
import { useLink } from "../widgets/link.ts";
import { Clue, Written } from "../widgets/marks.tsx";
import { Lines, Words } from "../widgets/words.tsx";

interface Sheet {
  title: string;
  rules: RulesView;
}

/** What follows the puzzles, on a new page. */
export const APPENDICES = ["answers", "solutions", "none"] as const;
export type Appendix = (typeof APPENDICES)[number];

const ROUNDS = 10;
const CLUES = [
  { plus: 1, minus: 0 },
  { plus: 0, minus: 1 },
  { plus: 0, minus: 0 },
];

export function Worksheet({
  title,
  rules,
  example,
  puzzles,
  appendix,
}: Sheet & { example: Example; puzzles: PrintedPuzzle[]; appendix: Appendix }): VNode {
  const link = useLink({});
  return (
    <article class="worksheet">
      <Heading title={title} />
      <p>{t("print.rules", { count: rules.digits, rules: rulesWords(rules) })}</p>
      <Legend />
      <section class="example">
        <div>
          <h2>{t("lesson.example")}</h2>
          <Rows rows={example.rows} />
        </div>
        <div class="solutions">
          <div>
            <Lines lines={example.stated.map(factSentence)} />
          </div>
          <Solution proofs={example.argued} />
          <p>
            {t("print.go_on")}{" "}
            <Words said={say("print.secret", { secret: { number: example.answer } })} />
          </p>
        </div>
      </section>
      {FEATURES.friends && (
        <p data-where>{t("print.where", { linked: !!link, link: link ?? "" })}</p>
      )}
      {pairsOf(puzzles).map(({ start, some }) => (
        <ol class="puzzles">
          {some.map((puzzle, i) => (
            <Puzzle {...puzzle} number={start + i + 1} rules={rules} />
          ))}
        </ol>
      ))}
      {appendix !== "none" && <Answers puzzles={puzzles} isWorked={appendix === "solutions"} />}
    </article>
  );
}

/** Two side by side. A browser keeps such a block whole on a page, but slices a row of a grid. */
function pairsOf(puzzles: PrintedPuzzle[]): { start: number; some: PrintedPuzzle[] }[] {
  const starts = [...puzzles.keys()].filter((index) => index % 2 === 0);
  return starts.map((start) => ({ start, some: puzzles.slice(start, start + 2) }));
}

function Puzzle({
  rows,
  code,
  number,
  rules,
}: PrintedPuzzle & { number: number; rules: RulesView }): VNode {
  return (
    <li>
      <div>
        <Rows rows={rows} />
      </div>
      <div>
        <h2>{number}</h2>
        <Blanks count={rules.digits} />
      </div>
      <Digits {...rules} />
      {FEATURES.friends && <small data-code={code}>{t("print.code", { code })}</small>}
    </li>
  );
}

function Answers({ puzzles, isWorked }: { puzzles: PrintedPuzzle[]; isWorked: boolean }): VNode {
  return (
    <section class="answer-pages">
      <h1>{t("print.answers")}</h1>
      <ol class="answer-key">
        {puzzles.map(({ answer }) => (
          <li>{written(answer)}</li>
        ))}
      </ol>
      {isWorked && (
        <div class="solutions" data-answers>
          {puzzles.map(({ answer, solution }, i) => (
            <>
              <h2>
                {i + 1} · {written(answer)}
              </h2>
              <Solution proofs={solution} />
            </>
          ))}
        </div>
      )}
    </section>
  );
}

/** One half for each player, with a line to cut along. */
export function PairSheet({ title, rules }: Sheet): VNode {
  const column = (name: string): VNode => (
    <div>
      <h2>{name}</h2>
      {Array.from({ length: ROUNDS }, (_, i) => (
        <Blanks count={rules.digits} round={i + 1} />
      ))}
    </div>
  );
  const half = (): VNode => (
    <section>
      <Heading title={title} />
      <p>{t("print.pair", { count: rules.digits, rules: rulesWords(rules) })}</p>
      <Legend />
      <div class="columns">
        {column(t("sheet.yours"))}
        {column(t("print.theirs"))}
        <div>
          <h2>{t("entry.secret")}</h2>
          <Blanks count={rules.digits} />
          <small>{t("print.cover")}</small>
          <h2>{t("notes")}</h2>
          <Digits {...rules} />
        </div>
      </div>
    </section>
  );
  return <article class="worksheet pair">{[half(), half()]}</article>;
}

function Heading({ title }: { title: string }): VNode {
  return (
    <div class="heading">
      <h1>{title}</h1>
      <p class="name-line">{t("print.name")}</p>
    </div>
  );
}

function Legend(): VNode {
  const lines = CLUES.map((clue) => say("caption.clue", { clue, meaning: clueWords(clue) }));
  return (
    <div class="key-to-clues">
      <Lines lines={[...lines, t("print.unsaid")]} />
    </div>
  );
}

function Rows({ rows }: { rows: RowView[] }): VNode[] {
  return rows.map((row) => (
    <p class="given">
      <Written number={row.guess} /> → <Clue {...row} />
    </p>
  ));
}

function Solution({ proofs }: { proofs: Proof[] }): VNode[] {
  return proofs.map((proof) => (
    <div data-last>
      <Lines lines={proof.steps.flatMap((_, at) => pageLines(proof, at))} />
    </div>
  ));
}

function Blanks({ count, round }: { count: number; round?: number }): VNode {
  return (
    <div class="blanks" data-round={round}>
      {Array.from({ length: count }, () => (
        <i />
      ))}
      {round && <span />}
    </div>
  );
}

function Digits({ symbols }: RulesView): VNode {
  return <p class="digits">{written([...symbols].join(" "))}</p>;
}
