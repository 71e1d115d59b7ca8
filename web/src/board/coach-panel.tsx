/** What the coach says in a game: a hint in its stages, a guess to try, or the facts so far. */
import type { VNode } from "preact";
import type { Marking, Proof, Suggestion } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import {
  addToNotes,
  askCoach,
  closeHint,
  explain,
  listFacts,
  showStep,
} from "../state/coaching.ts";
import { markAt } from "../state/noting.ts";
import { fill } from "../state/typing.ts";
import { nudgeLines, pointerLines, suggestionLines } from "../text/coach.ts";
import { t } from "../text/i18n.ts";
import { say } from "../text/said.ts";
import { Button } from "../widgets/controls.tsx";
import { FactButton } from "../widgets/fact-button.tsx";
import { LessonLink } from "../widgets/lesson-link.tsx";
import { Lines, Words } from "../widgets/words.tsx";
import { lessonContent } from "./lesson-panel.tsx";
import { argument, type Content, Panel, ShowMe } from "./panel.tsx";

export function CoachPanel({ app }: { app: App }): VNode {
  const { lesson } = app.view;
  if (lesson) return <Panel content={lessonContent(app, lesson)} />;
  const content = contentOf(app);
  if (!content) return <Panel content={null} />;
  const beside = [content.beside, <FactsLink app={app} />];
  return <Panel content={{ ...content, beside, close: () => closeHint(app) }} />;
}

/** To what the earlier hints have shown, unless an argument or the list itself is being read. */
function FactsLink({ app }: { app: App }): VNode | null {
  const { hint, step, listing } = app.session.coaching;
  const count = app.view.learned.length;
  const isListed = listing || (hint?.kind === "nudge" && hint.code === "one_left");
  if (count === 0 || isListed || step !== undefined) return null;
  return (
    <Button class="button small lesson-link" data-facts onClick={() => listFacts(app, true)}>
      {t("coach.facts", { count })}
    </Button>
  );
}

function contentOf(app: App): Content | null {
  const { hint, suggestion, step, listing, must_hit } = app.session.coaching;
  const { learned, allowed } = app.view;
  const ask = (type: "suggest" | "prove"): VNode => (
    <Button onClick={() => askCoach(app, type)}>{t(`coach.${type}`)}</Button>
  );
  const [suggest, prove] = [
    allowed.includes("suggest") && ask("suggest"),
    hint?.longer && ask("prove"),
  ];
  const addAll = <Add app={app} marks={learned.flatMap(({ marks }) => marks)} />;

  if (listing) {
    const words = [<strong>{t("coach.learned")}</strong>, <Facts app={app} />];
    return { kind: "facts", words, actions: addAll };
  }
  if (suggestion)
    return {
      ...toTry(app, suggestion),
      beside: !must_hit && <p class="faint">{t("suggest.master")}</p>,
    };
  if (!hint) return null;
  if (hint.kind !== "nudge") {
    if (step === undefined) return pointer(app, hint, suggest);
    const label = hint.kind === "wrong_note" ? t("coach.mend") : undefined;
    const add = hint.marks.length > 0 && <Add app={app} marks={hint.marks} label={label} />;
    return argument(hint, step, (to) => showStep(app, to), (add || prove) && [add, prove]);
  }
  if (hint.suggestion) {
    const { words, actions } = toTry(app, hint.suggestion);
    return { kind: "nudge", words, actions: [actions, suggest, prove] };
  }
  const done = hint.code === "one_left";
  const words = [
    <Urgency app={app} />,
    <Lines lines={nudgeLines(hint)} />,
    done && <Facts app={app} />,
  ];
  return { kind: "nudge", words, actions: [done && addAll, prove, suggest] };
}

function pointer(app: App, proof: Proof, suggest: VNode | false): Content {
  return {
    kind: proof.kind,
    proof,
    words: [<Urgency app={app} />, <Lines lines={pointerLines(proof)} />],
    beside: <LessonLink app={app} technique={proof.technique} />,
    actions: [<ShowMe show={() => showStep(app, 0)} />, suggest],
  };
}

function toTry(app: App, suggestion: Suggestion): Content {
  const { guess } = suggestion;
  const words = (
    <>
      <Urgency app={app} />
      <strong data-suggested={guess}>
        <Words said={say("coach.try", { guess: { number: guess } })} />
      </strong>{" "}
      <Lines lines={suggestionLines(suggestion, app.session.coaching.must_hit)} />
    </>
  );
  const use = <Button onClick={() => fill(app, { entry: guess })}>{t("coach.use")}</Button>;
  return { kind: "guess", words, actions: use };
}

function Urgency({ app }: { app: App }): VNode | null {
  return app.session.coaching.must_hit ? <p data-must-hit>{t("coach.must_hit")}</p> : null;
}

/** Each leads back to its argument. */
function Facts({ app }: { app: App }): VNode {
  return (
    <ul class="facts">
      {app.view.learned.map(({ fact, key }) => (
        <li>
          <FactButton fact={fact} explain={() => explain(app, key)} />
        </li>
      ))}
    </ul>
  );
}

/** It keeps its place once there is nothing left to add, so that nothing moves. */
function Add({
  app,
  marks,
  label = t("coach.add"),
}: {
  app: App;
  marks: Marking[];
  label?: string;
}): VNode | null {
  const fresh = marks.some((marking) => markAt(app.view, marking) !== marking.mark);
  return marks.length === 0 ? null : (
    <Button aria-disabled={!fresh} onClick={() => fresh && addToNotes(app, marks)}>
      {label}
    </Button>
  );
}
