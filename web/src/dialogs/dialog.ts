/** In-page dialogs, since a sandbox blocks `confirm()`. The browser traps and returns focus. */
import { type Child, focus, h, patch } from "../dom.ts";
import { t } from "../i18n.ts";
import { button, iconButton } from "../widgets.ts";

export interface Dialog {
  readonly element: HTMLDialogElement;
  redraw(): void;
  close(): void;
}

interface Page {
  /** Names the dialog for styles and tests. */
  name: string;
  title(): string;
  body(dialog: Dialog): Child;
  onClose?(): void;
}

const showing = new Set<Dialog>();

export function redrawDialogs(): void {
  for (const dialog of showing) dialog.redraw();
}

export function openDialog(page: Page): Dialog {
  const id = `${page.name}-title`;
  const element = h("dialog", { "data-dialog": page.name, "aria-labelledby": id });
  const dialog: Dialog = {
    element,
    redraw() {
      const focused = document.activeElement;
      patch(element, [
        h(
          "div",
          { class: "dialog-head" },
          h("h2", { id }, page.title()),
          iconButton("close", t("close"), dialog.close),
        ),
        h("div", { class: "dialog-body", tabindex: 0 }, page.body(dialog)),
      ]);
      if (focused && !focused.isConnected) focus(".dialog-body", element);
    },
    close() {
      if (!showing.delete(dialog)) return;
      element.close();
      element.remove();
      // The button that opened it may be gone by now.
      if (document.activeElement === document.body) focus("[data-entry], [data-outcome]");
      page.onClose?.();
    },
  };
  element.addEventListener("close", dialog.close);
  // Only a press that began on the backdrop: a text selection may well end there.
  let fromBackdrop = false;
  element.addEventListener("pointerdown", (event) => {
    fromBackdrop = event.target === element;
  });
  element.addEventListener("click", (event) => {
    if (fromBackdrop && event.target === element && event.detail < 2) dialog.close();
  });
  showing.add(dialog);
  dialog.redraw();
  document.body.append(element);
  element.showModal();
  focus(element.querySelector("[data-first]") ? "[data-first]" : ".dialog-body", element);
  return dialog;
}

/** Focus starts on the harmless answer. */
export function confirm(title: string, text: string, yes: string): Promise<boolean> {
  return new Promise((resolve) => {
    openDialog({
      name: "confirm",
      title: () => title,
      onClose: () => resolve(false),
      body: ({ close }) => [
        h("p", {}, text),
        h(
          "div",
          { class: "actions" },
          button(t("cancel"), close, { "data-first": "" }),
          button(
            yes,
            () => {
              resolve(true);
              close();
            },
            { class: "button primary" },
          ),
        ),
      ],
    });
  });
}

export function waiting(): HTMLElement {
  return h("p", { class: "muted", "data-key": "waiting", "aria-busy": "true" }, t("working"));
}

/** Always on the page, so that screen readers notice when it gains text. */
export function remark(text: string, key = "remark"): HTMLElement {
  return h("p", { class: "remark", role: "status", "data-key": key }, text);
}
