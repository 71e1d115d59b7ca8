/** Looking after the saves: telling the player when they are not safe, and following other tabs. */
import { browserForgets } from "../platform/persistence.ts";
import { nameOf } from "../storage/store.ts";
import { t } from "../text/i18n.ts";
import type { App } from "./app.ts";
import { followStanding } from "./history.ts";

/** Whether the player has been told since saving last stopped. */
let told = false;

export function watchSaving(app: App): void {
  const { saving } = app.services.store;
  if (saving) app.notices.delete("unsaved");
  // Not before a game is open: by then a host that keeps saves has said so.
  const tells = !saving && !told && app.view.id !== null;
  if (tells) app.notices.set("unsaved", () => t("notice.unsaved"));
  told = tells || (told && !saving);
}

/** Called once there is something to keep. */
export async function protectSaves(app: App): Promise<void> {
  const { settings, store, askToPersist } = app.services;
  if (settings.read().keepAsked || !store.saving) return;
  settings.choose({ keepAsked: true });
  if ((await askToPersist()) || !browserForgets()) return;
  app.notices.set("at_risk", () => t("notice.at_risk"));
  app.draw();
}

/** Another tab has changed these keys. */
export function followStorage(app: App, keys: string[]): void {
  const { store, settings } = app.services;
  const names = new Set(keys.map(nameOf));
  const { countAid } = app.settings;
  if (names.has("settings")) app.settings = settings.read();
  const { slot } = app.session;
  const saved = names.has(`game:${slot}`) || countAid !== app.settings.countAid;
  if (saved || names.has(`draft:${slot}`)) app.session.refresh(saved);
  if ([...names].some((name) => name.startsWith("history:"))) void followStanding(app);
  // It may have made room.
  if (!store.saving) void store.flush();
  app.draw();
}
