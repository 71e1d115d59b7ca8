/** Says that a request has failed, on whatever is in front. */
import type { VNode } from "preact";
import type { App } from "../state/app.ts";
import { failuresOf, retryFailures } from "../state/failures.ts";
import { t } from "../text/i18n.ts";
import { refusalText } from "../text/words.ts";
import { Button } from "./controls.tsx";

export function FailureNotice({ app }: { app: App }): VNode | null {
  const [failure] = failuresOf(app);
  if (!failure) return null;
  return (
    <div class="notice" role="alert" data-notice="failed">
      <p>{refusalText(failure.refusal)}</p>
      <Button onClick={() => retryFailures(app)}>{t("engine.retry")}</Button>
    </div>
  );
}
