/** What stands in for a clue that Python has yet to give. */
import type { VNode } from "preact";
import type { EngineStatus } from "../runtime/engine.ts";
import { t } from "../text/i18n.ts";

/** The bar counts bytes. Once they are all here, nothing tells how long starting will take. */
export function Awaited({ engine }: { engine: EngineStatus }): VNode {
  return engine.state === "loading" && engine.progress < 1 ? (
    <progress aria-label={t("engine.loading")} value={engine.progress} />
  ) : (
    <span class="clue">…</span>
  );
}
