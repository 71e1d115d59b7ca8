/** What the player should know about the engine and their saves. None of it stops play. */
import type { App, Notice } from "../app.ts";
import { openTransfer } from "../dialogs/transfer.ts";
import { type Child, h } from "../dom.ts";
import { t } from "../i18n.ts";
import { button, iconButton } from "../widgets.ts";

export function notices(app: App, retry: () => void): Child {
  const { engine } = app;
  const [notice] = app.notices;
  return [
    engine.state === "loading" &&
      h("progress", {
        role: "progressbar",
        "aria-label": t("engine.loading"),
        "aria-valuenow": Math.round(engine.progress * 100),
        max: 100,
        value: Math.round(engine.progress * 100),
      }),
    engine.state === "failed" &&
      h(
        "div",
        { class: "notice", role: "alert", "data-key": "failed" },
        h("p", {}, t(`engine.${engine.cause}`)),
        engine.cause !== "no_wasm" && button(t("engine.retry"), retry),
      ),
    notice && dismissible(app, notice),
  ];
}

function dismissible(app: App, notice: Notice): HTMLElement {
  const dismiss = (): void => {
    app.notices.delete(notice);
    app.draw();
  };
  return h(
    "div",
    { class: "notice", role: "alert", "data-key": notice, "data-notice": notice },
    h(
      "p",
      {},
      t(["unsaved", "damaged", "newer"].includes(notice) ? `notice.${notice}` : `error.${notice}`),
    ),
    notice === "unsaved" &&
      button(t("transfer.export"), () => openTransfer(app), { "aria-haspopup": "dialog" }),
    iconButton("close", t("dismiss"), dismiss),
  );
}
