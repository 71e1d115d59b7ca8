/** How to read a clue, shown on a secret that the rules allow. */
import type { VNode } from "preact";
import type { BoardView } from "../engine/early.ts";
import { examplesFor, exampleWords } from "../text/examples.ts";
import { inColors, rich } from "../text/i18n.ts";
import { Clue, Written } from "./marks.tsx";

export function Examples({ view, most }: { view: BoardView; most?: number }): VNode {
  const { secret, examples } = examplesFor(view);
  return (
    <div class="worked">
      <h3>{rich("help.example", { secret: inColors() ? <Written number={secret} /> : secret })}</h3>
      <ul class="examples" data-example-secret={secret}>
        {examples.slice(0, most).map((example) => {
          const [guess, plus, minus] = example;
          return (
            <li key={guess} data-example={[guess, plus, minus]}>
              <Written number={guess} />
              <Clue plus={plus} minus={minus} />
              <span>{exampleWords(example)}</span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
