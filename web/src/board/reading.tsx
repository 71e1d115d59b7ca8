/** Reading a worked solution, in which each fact that a step builds on leads to its own reason. */
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Worked } from "../engine/contract.ts";
import { FactButton } from "../widgets/fact-button.tsx";
import { argument, type Content, stepOf } from "./panel.tsx";

export interface Page {
  fact: number;
  step: number;
}

export interface ShownPage {
  content: Content;
  proof?: Worked;
  step?: number;
}

interface Reading {
  /** The reason that has been opened last. Closing it leads back to the one before. */
  shown: ShownPage | null;
  /** A page without buttons to turn it. */
  pageAt(page: Page): ShownPage;
  open(fact: number): void;
  closeAll(): void;
}

export function pagesIn(solution: Worked[]): Page[] {
  return solution.flatMap(({ steps }, fact) => steps.map((_, step) => ({ fact, step })));
}

/** `more` gives further actions for a fact's argument. */
export function useReading(
  solution: Worked[],
  more?: (proof: Worked) => ComponentChildren,
): Reading {
  const [opened, setOpened] = useState<Page[]>([]);
  const open = (fact: number): void => setOpened([...opened, { fact, step: 0 }]);
  const withReasons = ({ fact, step }: Page, contentOf: (proof: Worked) => Content): ShownPage => {
    const proof = solution[fact];
    if (!proof) return { content: { kind: "fact", words: "" } };
    const content = contentOf(proof);
    const reasons = <Reasons solution={solution} facts={proof.reasons[step] ?? []} open={open} />;
    return { proof, step, content: { ...content, beside: [content.beside, reasons] } };
  };
  const top = opened.at(-1);
  const argued = (page: Page) => (proof: Worked) => ({
    ...argument(
      proof,
      page.step,
      (step) => setOpened(opened.with(-1, { ...page, step })),
      more?.(proof),
    ),
    close: () => setOpened(opened.slice(0, -1)),
  });
  return {
    shown: top ? withReasons(top, argued(top)) : null,
    pageAt: (page) => withReasons(page, (proof) => stepOf(proof, page.step)),
    open,
    closeAll: () => setOpened([]),
  };
}

function Reasons({
  solution,
  facts,
  open,
}: {
  solution: Worked[];
  facts: number[];
  open(fact: number): void;
}): VNode | null {
  if (facts.length === 0) return null;
  return (
    <ul class="reasons">
      {facts.map((index) => {
        const fact = solution[index]?.fact;
        return <li>{fact && <FactButton fact={fact} explain={() => open(index)} />}</li>;
      })}
    </ul>
  );
}
