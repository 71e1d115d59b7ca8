/** A worksheet of puzzles. The dialog chooses it, and only the printer sees it. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GRADES, type PrintedPuzzle, type RulesView } from "../engine/contract.ts";
import { rulesName } from "../engine/early.ts";
import { like, rulesOf } from "../engine/house-rules.ts";
import { offers } from "../engine/offers.ts";
import { hintClaim, hintReason } from "../text/coach.ts";
import { cluePart, t } from "../text/i18n.ts";
import { rulesTitle, rulesWords } from "../text/rules.ts";
import { written } from "../text/symbols.ts";
import { Button, DigitsSelect, Remark, Select } from "../widgets/controls.tsx";
import { useLoaded } from "../widgets/loaded.ts";
import { Clue, Written } from "../widgets/marks.tsx";
import { Modal, type Props } from "./dialog.tsx";

const PUZZLES = 4;

export function Print({ app, dialog }: Props): VNode {
  const [wanted, want] = useState({ digits: app.view.rules.digits, grade: app.settings.grade });
  // The player's own, since a friend's code may hold rules that allow no puzzle.
  const rules = rulesOf({ ...app.chosen, ...like(app.view.rules, wanted.digits) });
  const [blocked, setBlocked] = useState(false);
  const made = useLoaded(async () => {
    const answers = await Promise.all(
      Array.from({ length: PUZZLES }, () =>
        app.services.ask("puzzle_to_print", { rules: rulesName(rules), grade: wanted.grade }),
      ),
    );
    return { wanted, puzzles: answers.flatMap((answer) => (answer.error ? [] : answer)) };
  }, [wanted]);
  const puzzles = made?.wanted === wanted ? made.puzzles : null;
  // A sandbox refuses without an error, so the only sign is that printing never begins.
  const send = (): void => {
    setBlocked(true);
    addEventListener("beforeprint", () => setBlocked(false), { once: true });
    print();
  };
  const { digits, grade } = wanted;
  const title = [t("title"), t(`grade.${grade}`), rulesTitle(rules)].join(" · ");
  return (
    <>
      <Modal app={app} dialog={dialog} title={t("printing")}>
        <p>{t("print.about", { count: PUZZLES })}</p>
        <div class="field even">
          <Select
            name={t("grade")}
            values={GRADES}
            chosen={grade}
            label={(value) => t(`grade.${value}`)}
            choose={(value) => want({ digits, grade: value })}
          />
          <DigitsSelect chosen={digits} choose={(value) => want({ digits: value, grade })} />
        </div>
        <Button class="button primary" aria-disabled={!puzzles} onClick={() => puzzles && send()}>
          {t("print.now")}
        </Button>
        <Remark>{!puzzles ? t("working") : blocked && t("print.blocked")}</Remark>
      </Modal>
      {puzzles && <Worksheet title={title} rules={rules} puzzles={puzzles} />}
    </>
  );
}

function Worksheet({
  title,
  rules,
  puzzles,
}: {
  title: string;
  rules: RulesView;
  puzzles: PrintedPuzzle[];
}): VNode {
  return (
    <article class="worksheet">
      <h1>{title}</h1>
      <p>{t("print.rules", { count: rules.digits, rules: rulesWords(rules) })}</p>
      <p>{t("print.clues", { plus: cluePart("plus", 1), minus: cluePart("minus", 1) })}</p>
      <ol class="puzzles">
        {puzzles.map(({ rows, code }, i) => (
          <li>
            <h2>{i + 1}</h2>
            {rows.map((row) => (
              <p>
                <Written number={row.guess} /> <Clue {...row} />
              </p>
            ))}
            <div class="blanks">
              {Array.from({ length: rules.digits }, () => (
                <i />
              ))}
            </div>
            <p class="digits">{written([...rules.symbols].join(" "))}</p>
            {offers("challenge") && <small data-code={code}>{t("print.code", { code })}</small>}
          </li>
        ))}
      </ol>
      <h1 class="answers-title">{t("print.answers")}</h1>
      <div class="solutions">
        {puzzles.map(({ answer, solution }, i) => (
          <>
            <h2>
              {i + 1} · {written(answer)}
            </h2>
            {solution.map((hint) => (
              <p>
                <b>{hintClaim(hint)}</b> {hintReason(hint)}
              </p>
            ))}
          </>
        ))}
      </div>
    </article>
  );
}
