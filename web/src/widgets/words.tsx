/** Draws sentences that have digits, numbers and clues in them. */
import type { VNode } from "preact";
import { inColors } from "../text/i18n.ts";
import type { Said } from "../text/said.ts";
import { spelled } from "../text/symbols.ts";
import { Clue, Glyph, Written } from "./marks.tsx";

export function Words({ said }: { said: Said }): VNode {
  if (typeof said === "string") return <>{said}</>;
  if (Array.isArray(said)) {
    const parts = said.map((part) => <Words said={part} />);
    return <>{parts}</>;
  }
  return (
    <span class="joined">
      <Drawn said={said} />
    </span>
  );
}

function Drawn({ said }: { said: Exclude<Said, string | Said[]> }): VNode {
  if ("plus" in said) return <Clue {...said} />;
  return "digit" in said ? (
    <b class="tile">
      <Glyph digit={said.digit} />
    </b>
  ) : (
    <b class="chip" role="img" aria-label={spelled(said.number)}>
      {inColors() ? <Written number={said.number} /> : said.number}
    </b>
  );
}

/** A line for each sentence. */
export function Lines({ lines }: { lines: Said[] }): VNode[] {
  return lines.map((line) => (
    <p class="line">
      <Words said={line} />{" "}
    </p>
  ));
}
