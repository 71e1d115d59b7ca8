/** The slip beside the rows on which the coach speaks, and an argument on it, step by step. */
import type { ComponentChildren, VNode } from "preact";
import type { Proof } from "../engine/contract.ts";
import { findingLines, pageLines } from "../text/coach.ts";
import { t } from "../text/i18n.ts";
import { Button, IconButton } from "../widgets/controls.tsx";
import { Lines } from "../widgets/words.tsx";
import { Sketch } from "./sketch.tsx";

export interface Content {
  kind: string;
  proof?: Proof | null;
  /** Whether it is one of several steps. */
  isStepped?: boolean;
  /** The steps that led here, which are shown where there is height for them. */
  earlier?: ComponentChildren;
  words: ComponentChildren;
  /** Shown with the words, but not read out with them. */
  beside?: ComponentChildren;
  actions?: ComponentChildren;
  close?(): void;
}

/** Its words are on the page even while it is shut, so that a screen reader notices them come. */
export function Panel({ content }: { content: Content | null }): VNode {
  const { kind, proof, isStepped, earlier, words, beside, actions, close } = content ?? {};
  return (
    <section
      class={content ? "coach" : "unseen"}
      aria-label={content ? t("coach.hint") : undefined}
      data-hint={kind}
      data-stepped={isStepped || undefined}
      data-argument={kind && (proof?.technique ?? "none")}
      data-steps={kind && (proof?.steps.length ?? 0)}
    >
      <div class="coach-words" tabIndex={content ? 0 : undefined}>
        {earlier}
        <div aria-live="polite" aria-atomic="true">
          {words}
        </div>
        {beside}
      </div>
      {close && <IconButton picture="close" label={t("coach.close")} onClick={close} />}
      {actions && <div class="actions">{actions}</div>}
    </section>
  );
}

export function ShowMe({ isMain = true, show }: { isMain?: boolean; show(): void }): VNode {
  return (
    <Button class={isMain ? "button primary" : "button"} onClick={show}>
      {t("coach.show")}
    </Button>
  );
}

/** One step of an argument, with the buttons that turn to the others. */
export function argument(
  proof: Proof,
  at: number,
  turnTo: (step: number) => void,
  more?: ComponentChildren,
): Content {
  const count = proof.steps.length;
  const stepper = count > 1 && <Stepper at={at} count={count} turnTo={turnTo} />;
  const actions = (stepper || more) && [stepper, more];
  return { ...stepOf(proof, at), isStepped: count > 1, actions };
}

export function stepOf(proof: Proof, at: number): Content {
  const { steps, kind, length } = proof;
  const [step, isLast] = [steps[at], at === steps.length - 1];
  const words = (
    <div data-step={at} data-last={isLast || undefined} data-supposing={!!step?.depth || undefined}>
      <Lines lines={pageLines(proof, at)} />
    </div>
  );
  const beside = step && <Sketch step={step} length={length} />;
  const earlier = at > 0 && <EarlierSteps proof={proof} count={at} />;
  return { kind, proof, earlier, words, beside };
}

export function Stepper({
  at,
  count,
  turnTo,
}: {
  at: number;
  count: number;
  turnTo(page: number): void;
}): VNode {
  const turn = (sign: string, name: string, to: number): VNode => {
    const isThere = to >= 0 && to < count;
    return (
      <Button
        class={to > at && isThere ? "button primary" : "button"}
        aria-label={name}
        aria-disabled={!isThere}
        onClick={() => isThere && turnTo(to)}
      >
        {sign}
      </Button>
    );
  };
  return (
    <span class="stepper" data-repeats>
      {turn("‹", t("coach.back"), at - 1)}
      {at + 1}/{count}
      {turn("›", t("coach.on"), at + 1)}
    </span>
  );
}

function EarlierSteps({ proof, count }: { proof: Proof; count: number }): VNode {
  return (
    <div class="earlier" tabIndex={0} role="group" aria-label={t("coach.earlier")}>
      <ol>
        {proof.steps.slice(0, count).map((step) => (
          <li data-depth={step.depth}>
            <Lines lines={findingLines(step, proof.length)} />
          </li>
        ))}
      </ol>
    </div>
  );
}
