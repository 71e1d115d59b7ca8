/** The helper for a game played elsewhere: rows go in, and what they leave comes out. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import {
  type Advised,
  LENGTHS,
  type PaperEdit,
  type Refusal,
  type RowChange,
  type RowView,
} from "../engine/contract.ts";
import { changed, rulesName } from "../engine/house-rules.ts";
import { editPaper } from "../state/dialog-commands.ts";
import { cluePart, inColors, t } from "../text/i18n.ts";
import { digitsIn, written } from "../text/symbols.ts";
import { refusalText } from "../text/words.ts";
import { type Asked, useAnswer } from "../widgets/asking.ts";
import {
  Awaited,
  Button,
  Checkbox,
  DigitsSelect,
  IconButton,
  Remark,
  Select,
  TextField,
} from "../widgets/controls.tsx";
import { focus } from "../widgets/focus.ts";
import { PegPicker } from "../widgets/peg-picker.tsx";
import { Modal, type Props } from "./dialog.tsx";
import { Contradiction, Fitting } from "./paper-advice.tsx";
import { Paste } from "./paper-paste.tsx";
import { RulesControl } from "./rules.tsx";

const BLANK_ROW: RowView = { guess: "", plus: 0, minus: 0 };

export function PaperHelper({ app, dialog }: Props): VNode {
  const stored = useAnswer(app, "advise_paper", { rules: rulesName(app.rules) });
  // An edit brings its own advice, so that no control jumps back while the paper is read again.
  const [edited, setEdited] = useState<Advised | null>(null);
  const advised: Asked<"advise_paper"> =
    stored?.outdated && edited ? { ...edited, outdated: false } : stored;
  const [fresh, setFresh] = useState(BLANK_ROW);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  // Counts refused edits, so that a field goes back to what the advice is about.
  const [refusals, setRefusals] = useState(0);
  const edit = async (change: PaperEdit): Promise<boolean> => {
    const answer = await editPaper(app, change);
    setRefusal(answer.error ?? null);
    if (answer.error) setRefusals((count) => count + 1);
    else setEdited(answer);
    return !answer.error;
  };
  const draft = (change: RowChange): void => setFresh((row) => ({ ...row, ...change }));
  const editRow = (at: number, change: RowChange): void => void edit({ at, change });
  const add = async (): Promise<void> => {
    // Cleared at once, so that the next row can be typed while this one is checked.
    setFresh(BLANK_ROW);
    focus("[data-dialog=paper] .fresh input");
    const kept = await edit({ add: [{ ...fresh, guess: digitsIn(fresh.guess) }] });
    if (!kept) setFresh((row) => (row === BLANK_ROW ? fresh : row));
  };
  const [removed, setRemoved] = useState<{ row: RowView; at: number } | null>(null);
  const remove = (row: RowView, at: number): void => {
    setRemoved({ row, at });
    void edit({ at, remove: 1 });
  };
  const putBack = ({ row, at }: NonNullable<typeof removed>): void => {
    setRemoved(null);
    void edit({ at, add: [row] });
  };
  const clear = (): void =>
    app.open({
      name: "confirm",
      title: "paper.clear",
      text: () => t("paper.clear_text"),
      yes: "paper.clear_yes",
      agreed() {
        setRemoved(null);
        void edit({ clear: true });
      },
    });

  const inputMode = inColors() ? "text" : "numeric";
  const page = ({ paper, advice, suspects, doubted, notice }: Advised): VNode => (
    <>
      <p class="muted">{t("paper.text")}</p>
      <div class="paper-rows">
        {paper.rows.map((row, i) => (
          <div class={doubted.includes(i) ? "field lit" : "field"}>
            <TextField
              key={`${row.guess} ${refusals}`}
              aria-label={t("paper.row", { row: i + 1 })}
              inputMode={inputMode}
              defaultValue={written(row.guess)}
              onChange={(event) => editRow(i, { guess: digitsIn(event.currentTarget.value) })}
            />
            <Counts
              row={row}
              name={t("paper.row", { row: i + 1 })}
              most={paper.digits}
              change={(change) => editRow(i, change)}
            />
            <IconButton
              picture="close"
              label={t("paper.remove", { row: i + 1 })}
              onClick={() => remove(row, i)}
            />
          </div>
        ))}
        <div class="field fresh">
          <TextField
            aria-label={t("paper.new")}
            placeholder={t("paper.guess")}
            inputMode={inputMode}
            value={fresh.guess}
            onInput={(event) => draft({ guess: event.currentTarget.value })}
            onEnter={add}
          />
          <Counts
            row={fresh}
            name={t("paper.new")}
            most={paper.rows.length ? paper.digits : Math.max(...LENGTHS)}
            change={draft}
          />
          <Button class="button primary" onClick={add}>
            {t("paper.add")}
          </Button>
        </div>
      </div>
      <PegPicker rules={paper} text={fresh.guess} set={(guess) => draft({ guess })} />
      {!inColors() && <Paste app={app} edit={edit} />}
      <Remark>{refusal ? refusalText(refusal) : notice && t(`notice.${notice}`)}</Remark>
      {removed && (
        <Button onClick={() => putBack(removed)}>
          {t("paper.put_back", { guess: written(removed.row.guess) })}
        </Button>
      )}
      <div data-count={advice.count} aria-live="polite">
        {advice.count ? (
          <Fitting
            advice={advice}
            symbols={paper.symbols}
            use={(guess) => draft({ guess: written(guess) })}
          />
        ) : (
          <Contradiction {...{ paper, advice, suspects, doubted }} correct={editRow} adopt={edit} />
        )}
      </div>
      {paper.rows.length === 0 && (
        <DigitsSelect chosen={paper.digits} choose={(digits) => edit({ digits })} />
      )}
      <RulesControl rules={paper} change={(house) => edit(changed(paper, house))} />
      {!paper.repeats && (
        <Checkbox
          label={t("paper.guesses_repeat")}
          checked={paper.guesses_repeat}
          set={(on) => edit({ guesses_repeat: on })}
        />
      )}
      {paper.rows.length > 0 && (
        <Button opensDialog onClick={clear}>
          {t("paper.clear")}
        </Button>
      )}
    </>
  );
  return (
    <Modal app={app} dialog={dialog} title={t("paper.title")}>
      {!advised || advised.error ? <Awaited error={advised?.error} /> : page(advised)}
    </Modal>
  );
}

function Counts({
  row,
  name,
  most,
  change,
}: {
  row: RowView;
  name: string;
  most: number;
  change(part: Partial<RowView>): void;
}): VNode {
  // The other count gives way, or −3 could never become +3 in one move.
  const count = (kind: "plus" | "minus", other: "plus" | "minus"): VNode => (
    <Select
      name={t(`paper.${kind}`, { name })}
      values={[...Array(most + 1).keys()]}
      chosen={row[kind]}
      label={(value) => cluePart(kind, value)}
      choose={(value) =>
        change({ [kind]: value, [other]: row[other] + value > most ? 0 : row[other] })
      }
    />
  );
  return (
    <>
      {count("plus", "minus")}
      {count("minus", "plus")}
    </>
  );
}
