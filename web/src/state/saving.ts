/** Looking after the saves: telling the player when they are not safe, and following other tabs. */
import { isFramed } from "../platform/host.ts";
import { browserForgets, hasHomeScreen } from "../platform/persistence.ts";
import { nameOf } from "../storage/store.ts";
import { sentences, t } from "../text/i18n.ts";
import type { App } from "./app.ts";
import { followCareer } from "./history.ts";
import { isGoingOn } from "./hosting.ts";

export function watchSaving(app: App): void {
  const { saving } = app.services.store;
  if (saving) app.notices.delete("unsaved");
  // Not before a game is open: by then a host that keeps saves has said so.
  const warns = !saving && !app.warnedUnsaved && app.view.id !== null;
  if (warns) app.notices.set("unsaved", () => t("notice.unsaved"));
  app.warnedUnsaved = warns || (app.warnedUnsaved && !saving);
}

/** Called once there is something to keep. */
export async function protectSaves(app: App): Promise<void> {
  const { settings, store, askToPersist } = app.services;
  if (settings.read().keepAsked || !store.saving) return;
  settings.choose({ keepAsked: true });
  if ((await askToPersist()) || !browserForgets()) return;
  const mayInstall = hasHomeScreen() && !isFramed();
  app.notices.set("at_risk", () =>
    sentences(t("notice.at_risk"), mayInstall && t("notice.home_screen")),
  );
  app.draw();
}

/** Another tab has changed these keys. */
export function followStorage(app: App, keys: string[]): void {
  const { store, settings, tab } = app.services;
  const names = new Set(keys.map(nameOf));
  const { countAid, aidsSince } = app.settings;
  if (names.has("settings")) app.settings = settings.read();
  app.services.language.follow(app.settings.language);
  const { slot } = app.session;
  const saved =
    names.has(`game:${slot}`) ||
    countAid !== app.settings.countAid ||
    aidsSince !== app.settings.aidsSince;
  if (saved) app.session.refresh();
  if (names.has(`game:${slot}`) && !isGoingOn(app)) app.hosting.cause = null;
  const drafts = [...app.sessions.values()].map((session) => session.drafts);
  if (drafts.some((own) => own.hasTwin())) {
    tab.takeNewId();
    for (const own of drafts) own.replace(own.draft);
  }
  if ([...names].some((name) => /^(history:|settings)/.test(name))) void followCareer(app);
  // The other tab may have freed some space, so try to save again.
  if (!store.saving) void store.flush();
  app.draw();
}
