/** Says that the chosen language could not be fetched, on the board and in Settings. */
import type { VNode } from "preact";
import type { App } from "../state/app.ts";
import { languageName, t } from "../text/i18n.ts";
import { Button, IconButton } from "./controls.tsx";

export function LanguageNotice({ app }: { app: App }): VNode | null {
  const { language } = app.services;
  if (!language.failed) return null;
  return (
    <div class="notice" role="alert" data-notice="language">
      <p>{t("notice.language", { name: languageName(language.failed) })}</p>
      <Button onClick={() => language.retry()}>{t("notice.language.retry")}</Button>
      <IconButton picture="close" label={t("dismiss")} onClick={() => language.dismiss()} />
    </div>
  );
}
