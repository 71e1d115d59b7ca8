/** Chooses a sheet to print: puzzles, or a blank one for two players. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { GRADES, type Grade, PRINTED_TECHNIQUES, type Technique } from "../engine/contract.ts";
import { gameAndLength, rulesName, rulesOf } from "../engine/house-rules.ts";
import { numberText, t } from "../text/i18n.ts";
import { rulesTitle } from "../text/rules.ts";
import { refusalText } from "../text/words.ts";
import { ALREADY_REPORTED, useAnswer } from "../widgets/asking.ts";
import { Button, DigitsSelect, Remark, Segments, Setting } from "../widgets/controls.tsx";
import { Modal, type Props } from "./dialog.tsx";
import { APPENDICES, type Appendix, PairSheet, Worksheet } from "./worksheet.tsx";

const COUNTS = [2, 4, 8, 12];

export function Print({ app, dialog }: Props): VNode {
  const [kind, setKind] = useState<"puzzles" | "pair">("puzzles");
  const [digits, setDigits] = useState(app.rules.digits);
  const [grade, setGrade] = useState(app.settings.grade);
  const [idea, setIdea] = useState<Technique>("none");
  const [count, setCount] = useState(4);
  const [appendix, setAppendix] = useState<Appendix>("answers");
  const [blocked, setBlocked] = useState(false);
  // The player's own, since a friend's code may hold rules that allow no puzzle.
  const rules = rulesOf({ ...app.house, ...gameAndLength(app.rules, digits) });
  const technique = idea === "none" ? null : idea;
  const question = { rules: rulesName(rules), grade, technique, count };
  const answer = useAnswer(app, "worksheet", kind === "pair" ? null : question);
  const current = answer?.outdated ? undefined : answer;
  const refusal = current?.error;
  const made = current?.error ? undefined : current;
  const isWhole = kind === "pair" || (made !== undefined && made.resume === undefined);
  // A sandbox refuses without an error, so the only sign is that printing never begins.
  const send = (): void => {
    setBlocked(true);
    addEventListener("beforeprint", () => setBlocked(false), { once: true });
    print();
  };
  const title = t("print.heading", {
    title: t("title"),
    grade: t(
      kind === "pair" ? "mode.duel" : technique ? `technique.${technique}` : `grade.${grade}`,
    ),
    rules: rulesTitle(rules),
  });
  return (
    <>
      <Modal app={app} dialog={dialog} title={t("printing")}>
        <Segments<"puzzles" | "pair">
          name={t("printing")}
          values={["puzzles", "pair"]}
          chosen={kind}
          label={(value) => t(value === "pair" ? "mode.duel" : "print.puzzles")}
          choose={setKind}
        />
        <p>{t(`print.about_${kind}`)}</p>
        <DigitsSelect chosen={digits} choose={setDigits} />
        {kind === "puzzles" && (
          <>
            <Setting<number>
              name={t("print.count")}
              values={COUNTS}
              chosen={count}
              label={numberText}
              choose={setCount}
            />
            <Setting<Technique>
              name={t("print.idea")}
              values={["none", ...PRINTED_TECHNIQUES]}
              chosen={idea}
              label={(value) => t(value === "none" ? "print.any_idea" : `technique.${value}`)}
              choose={setIdea}
            />
            {!technique && (
              <Setting<Grade>
                name={t("grade")}
                values={GRADES}
                chosen={grade}
                label={(value) => t(`grade.${value}`)}
                choose={setGrade}
              />
            )}
            <Setting<Appendix>
              name={t("print.ending")}
              values={APPENDICES}
              chosen={appendix}
              label={(value) => t(`print.ending.${value}`)}
              choose={setAppendix}
            />
          </>
        )}
        <Button class="button primary" aria-disabled={!isWhole} onClick={() => isWhole && send()}>
          {t("print.now")}
        </Button>
        <Remark>
          {refusal
            ? refusal.code !== ALREADY_REPORTED && refusalText(refusal)
            : !isWhole
              ? t("working")
              : blocked && t("print.blocked")}
        </Remark>
      </Modal>
      {kind === "pair" && <PairSheet title={title} rules={rules} />}
      {isWhole && made?.example && (
        <Worksheet
          title={title}
          rules={rules}
          example={made.example}
          appendix={appendix}
          puzzles={made.puzzles ?? []}
        />
      )}
    </>
  );
}
