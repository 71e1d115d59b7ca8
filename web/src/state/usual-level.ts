/** Someone who has played a rival without ever choosing one keeps that rival. */
import type { Level } from "../engine/contract.ts";
import type { App } from "./app.ts";

export function keepLevel(app: App, level: Level | null): void {
  if (app.settings.level || !level) return;
  const { settings } = app.services;
  settings.choose({ level });
  app.settings = settings.read();
  // Think of a number may have been dealt with the first level meanwhile.
  if (app.view.rival && app.view.untouched) app.session.open(["level"]);
}
