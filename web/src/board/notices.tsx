/** What the player should know about the engine and their saves. None of it stops play. */
import type { VNode } from "preact";
import { today } from "../platform/dates.ts";
import type { App, Notice } from "../state/app.ts";
import { isOvernight, showDay } from "../state/navigation.ts";
import { dayText } from "../text/dates.ts";
import { t } from "../text/i18n.ts";
import { Button, IconButton } from "../widgets/controls.tsx";
import { FailureNotice } from "../widgets/failure.tsx";
import { LanguageNotice } from "../widgets/language-notice.tsx";

export function Notices({ app }: { app: App }): VNode {
  const { engine, view } = app;
  const [notice] = app.notices.keys();
  const percent = engine.state === "loading" && Math.round(engine.progress * 100);
  return (
    <>
      {percent !== false && (
        <progress
          aria-label={t("engine.loading")}
          aria-valuenow={percent}
          max={100}
          value={percent}
        />
      )}
      {engine.state === "failed" && (
        <div class="notice" role="alert">
          <p>{t(`engine.${engine.cause}`)}</p>
          {engine.cause !== "no_wasm" && (
            <Button onClick={app.services.retryEngine}>{t("engine.retry")}</Button>
          )}
        </div>
      )}
      <LanguageNotice app={app} />
      {app.dialogs.length === 0 && <FailureNotice app={app} />}
      {notice && <Dismissible key={notice} app={app} notice={notice} />}
      {!notice && !view.ending && isOvernight(app) && (
        <div class="notice" data-notice="overnight">
          <p>{t("daily.overnight", { day: dayText(app.chosenOn) })}</p>
          <Button onClick={() => showDay(app, today())}>{t("daily.today")}</Button>
        </div>
      )}
    </>
  );
}

function Dismissible({ app, notice }: { app: App; notice: Notice }): VNode {
  return (
    <div class="notice" role={notice === "at_risk" ? "status" : "alert"} data-notice={notice}>
      <p>{app.notices.get(notice)?.()}</p>
      {(notice === "unsaved" || notice === "at_risk") && (
        <Button opensDialog onClick={() => app.open({ name: "transfer" })}>
          {t("transfer.export")}
        </Button>
      )}
      <IconButton picture="close" label={t("dismiss")} onClick={() => app.dismiss(notice)} />
    </div>
  );
}
