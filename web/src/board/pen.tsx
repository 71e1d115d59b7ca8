/** The teacher's mark on a finished game: stars for a success, and a plainer sign for the rest. */
import type { VNode } from "preact";
import type { Outcome } from "../engine/contract.ts";
import { t } from "../text/i18n.ts";

const STAR = "M12.4 1.5l2.9 7.2 7.7.4-6 5.2 2 8-6.9-4.5-6.8 4.2 2-7.8L1 9.3l8-.7z";
const TICK = "M3 13q4 3 6 7 5-10 12-16";
const SIGNS: Partial<Record<Outcome, string>> = {
  draw: "M4 9q8-1.5 16 0M4 16q8-1.5 16 0",
  "gave-up": "M6 22V3M6 4q4-2 7 0t7 0v9q-4 2-7 0t-7 0",
};

/** A success that earns no stars gets a tick. With two players, either one's win is a success. */
export function PenMark({ outcome, stars }: { outcome: Outcome; stars: number | null }): VNode {
  const sign = SIGNS[outcome] ?? (stars === null && TICK);
  const stroke = (path: string, drawn: boolean): VNode => (
    <svg viewBox="0 0 24 24" aria-hidden="true" class={drawn ? "drawn" : undefined}>
      <path d={path} pathLength={1} />
    </svg>
  );
  if (sign) return <span class="pen">{stroke(sign, true)}</span>;
  return (
    <span
      class="pen"
      role="img"
      aria-label={t("end.stars", { count: stars ?? 0 })}
      data-stars={stars}
    >
      {[1, 2, 3].map((star) => stroke(STAR, star <= (stars ?? 0)))}
    </span>
  );
}
