// What the board's modules read as they load, and timers and chance that a test controls.
import { beforeEach } from "node:test";
import "./wording.js";
import { dice } from "./engine.js";

globalThis.navigator ??= { languages: [] };

export const timers = [];
globalThis.setTimeout = (callback) => timers.push(callback);
globalThis.clearTimeout = () => {};

export function setNow(moment) {
  globalThis.Date = class extends RealDate {
    constructor(...given) {
      super(...(given.length > 0 ? given : [moment]));
    }
    static now = () => new RealDate(moment).getTime();
  };
}
const RealDate = Date;

beforeEach(() => {
  const { below } = dice(1);
  crypto.getRandomValues = (bytes) => bytes.map(() => below(256));
  timers.length = 0;
  setNow("2026-03-14T12:00");
});
