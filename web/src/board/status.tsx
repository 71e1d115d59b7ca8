/** The line above the entry: a remark if there is one, else what to do next. */
import type { VNode } from "preact";
import type { App } from "../state/app.ts";
import { turnWords } from "../text/duel.ts";
import { cluePart, inColors, t } from "../text/i18n.ts";
import { written } from "../text/symbols.ts";
import { attemptWords, clueSentence, marked, misfitWords } from "../text/words.ts";
import { Clue } from "../widgets/marks.tsx";
import { rowToExplain } from "./margin-note.tsx";

export function Status({ app }: { app: App }): VNode {
  const remark =
    (app.suspense?.lastTry && t("status.last_try")) ||
    app.remark?.() ||
    (app.noting ? t("status.noting") : warning(app) || wait(app));
  return (
    <div class="status">
      <p role="status" class="remark">
        {remark}
      </p>
      {!remark && <p>{prompt(app)}</p>}
    </div>
  );
}

function warning({
  session: {
    coaching: { misfit },
    entry,
  },
  view,
  settings,
}: App): string {
  if (view.sent.includes(entry)) return t("error.already_sent", { number: written(entry) });
  return settings.fitAid && misfit?.number === entry ? misfitWords(view, misfit) : "";
}

/** Whatever was asked before Python is ready shows that it waits. */
function wait({ session, engine }: App): string {
  const type = session.waiting.at(-1)?.command.type;
  if (engine.state === "ready" || !type) return "";
  const asks = type === "random" || type === "give_up" || type === "hint";
  return `${t("status.wait")} ${t(asks ? `status.wait.${type}` : "status.wait.move")}`;
}

function prompt(app: App): VNode | string {
  const { view } = app;
  const attempt = view.attempts.at(-1);
  if (view.unknown) return "";
  if (app.duel) {
    return (
      <b class="turn" data-seat={app.duel.turn} data-last-try={app.duel.last_try || undefined}>
        {turnWords(app.duel, app.hiding)}
      </b>
    );
  }
  if (view.phase === "setup") return t("status.setup");
  if (view.puzzle) return attempt ? attemptWords(view, attempt) : t("status.puzzle");
  if (view.rival?.guesses && view.rows.length === 0)
    return marked(t("status.rival", { count: view.rival.guesses }), view.rival.assisted);
  const row = rowToExplain(app);
  return (
    <>
      {row && <span class="spelled-out">{clueSentence(row)}</span>}
      <span class="legend">
        {meaning("plus")} {meaning("minus")}
      </span>
    </>
  );
}

function meaning(kind: "plus" | "minus"): VNode {
  return (
    <span>
      {inColors() ? (
        <Clue plus={0} minus={0} {...{ [kind]: 1 }} />
      ) : (
        <b class={`clue ${kind}`}>{cluePart(kind, 1)}</b>
      )}{" "}
      {t(`legend.${kind}`)}
    </span>
  );
}
