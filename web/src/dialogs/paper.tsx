/** The helper for a game played elsewhere: rows go in, and what they leave comes out. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Advised, LENGTHS, type PaperView, type RowView } from "../engine/contract.ts";
import { rulesName } from "../engine/early.ts";
import type { App } from "../state/app.ts";
import { cluePart, inColors, t } from "../text/i18n.ts";
import { digitsIn, written } from "../text/symbols.ts";
import { refusalText } from "../text/words.ts";
import {
  Button,
  DigitsSelect,
  IconButton,
  Remark,
  Select,
  TextField,
  Working,
} from "../widgets/controls.tsx";
import { focus } from "../widgets/focus.ts";
import { PegPicker } from "../widgets/peg-picker.tsx";
import { Modal, type Props } from "./dialog.tsx";
import { Contradiction, Fitting } from "./paper-advice.tsx";
import { Paste } from "./paper-paste.tsx";
import { PaperRules } from "./paper-rules.tsx";

type Edit = (paper: PaperView) => Partial<PaperView>;

const BLANK_ROW: RowView = { guess: "", plus: 0, minus: 0 };

/** Edits run in turn, each on the paper as it is stored, which another tab may have changed. */
function usePaper({ services: { ask, store }, view }: App): {
  advised: Advised | null;
  news: string;
  edit(change: Edit | null): Promise<boolean>;
} {
  const [advised, setAdvised] = useState<Advised | null>(null);
  const [news, setNews] = useState("");
  const queue = useRef(Promise.resolve(true));
  const run = async (change: Edit | null): Promise<boolean> => {
    const request = {
      entries: store.entries("paper", "color_paper"),
      rules: rulesName(view.rules),
      edited: null,
    };
    let answer = await ask("advise_paper", request);
    if (change && !answer.error) {
      answer = await ask("advise_paper", {
        ...request,
        edited: { ...answer.paper, ...change(answer.paper) },
      });
    }
    setNews(
      answer.error ? refusalText(answer.error) : answer.notice ? t(`notice.${answer.notice}`) : "",
    );
    if (answer.error) return false;
    store.write(answer.changes);
    setAdvised(answer);
    return true;
  };
  const edit = (change: Edit | null): Promise<boolean> => {
    queue.current = queue.current.then(() => run(change));
    return queue.current;
  };
  useLayoutEffect(() => void edit(null), []);
  return { advised, news, edit };
}

export function PaperHelper({ app, dialog }: Props): VNode {
  const { advised, news, edit } = usePaper(app);
  const [fresh, setFresh] = useState(BLANK_ROW);
  // Counts refused edits, so that a field goes back to what the advice is about.
  const [refusals, setRefusals] = useState(0);
  const draft = (change: Partial<RowView>): void => setFresh((row) => ({ ...row, ...change }));
  const editRow = async (index: number, change: Partial<RowView>): Promise<void> => {
    const kept = await edit(({ rows }) => ({
      rows: rows.map((row, i) => (i === index ? { ...row, ...change } : row)),
    }));
    if (!kept) setRefusals((count) => count + 1);
  };
  const add = async (): Promise<void> => {
    // Cleared at once, so that the next row can be typed while this one is checked.
    setFresh(BLANK_ROW);
    focus("[data-dialog=paper] .fresh input");
    const kept = await edit(({ rows }) => ({
      rows: [...rows, { ...fresh, guess: digitsIn(fresh.guess) }],
    }));
    if (!kept) setFresh((row) => (row === BLANK_ROW ? fresh : row));
  };
  const [removed, setRemoved] = useState<{ row: RowView; index: number } | null>(null);
  const remove = (row: RowView, index: number): void => {
    setRemoved({ row, index });
    void edit(({ rows }) => ({ rows: rows.filter((_, other) => other !== index) }));
  };
  const putBack = ({ row, index }: NonNullable<typeof removed>): void => {
    setRemoved(null);
    void edit(({ rows }) => ({ rows: rows.toSpliced(index, 0, row) }));
  };
  const clear = (): void =>
    app.open({
      name: "confirm",
      title: () => t("paper.clear"),
      text: () => t("paper.clear_text"),
      yes: () => t("paper.clear_yes"),
      agreed: () => edit(() => ({ rows: [] })),
    });

  const inputMode = inColors() ? "text" : "numeric";
  const page = ({ paper, advice }: Advised): VNode => (
    <>
      <p class="muted">{t("paper.text")}</p>
      <div class="paper-rows">
        {paper.rows.map((row, i) => (
          <div
            class={
              !advice.other_rules.length && advice.conflict.includes(i) ? "field lit" : "field"
            }
          >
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
      {!inColors() && (
        <Paste app={app} add={(more) => edit(({ rows }) => ({ rows: [...rows, ...more] }))} />
      )}
      <Remark>{news}</Remark>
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
          <Contradiction
            rows={paper.rows}
            advice={advice}
            correct={editRow}
            adopt={(rules) => edit(() => rules)}
          />
        )}
      </div>
      {paper.rows.length === 0 && (
        <DigitsSelect chosen={paper.digits} choose={(digits) => edit(() => ({ digits }))} />
      )}
      <PaperRules paper={paper} change={(rules) => edit(() => rules)} />
      {paper.rows.length > 0 && (
        <Button opensDialog onClick={clear}>
          {t("paper.clear")}
        </Button>
      )}
    </>
  );
  return (
    <Modal app={app} dialog={dialog} title={t("paper.title")}>
      {advised ? page(advised) : <Working />}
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
