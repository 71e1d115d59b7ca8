/** In-page dialogs, since a sandbox blocks `confirm()`. The browser traps and returns focus. */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { App } from "../state/app.ts";
import type { Dialog, Named, Words } from "../state/dialogs.ts";
import { t } from "../text/i18n.ts";
import { Button, IconButton } from "../widgets/controls.tsx";
import { focus } from "../widgets/focus.ts";

export interface Props<Name extends Dialog["name"] = Dialog["name"]> {
  app: App;
  dialog: Named<Name>;
}

export function Modal({
  app,
  dialog,
  title,
  children,
}: Props & { title: string; children: ComponentChildren }): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const fromBackdrop = useRef(false);
  const close = (): void => app.close(dialog);
  useLayoutEffect(() => {
    const element = ref.current;
    element?.showModal();
    focus(element?.querySelector("[data-first]") ? "[data-first]" : ".dialog-body", element);
    return () => element?.close();
  }, []);
  // Whatever had the focus may be gone by now.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focus(".dialog-body", ref.current);
  });
  return (
    <dialog
      ref={ref}
      inert={app.paused}
      data-dialog={dialog.name}
      aria-labelledby={`${dialog.name}-title`}
      onCancel={(event) => event.target === ref.current && close()}
      onClose={close}
      // Only a press that began on the backdrop: a text selection may well end there.
      onPointerDown={(event) => {
        fromBackdrop.current = event.target === ref.current;
      }}
      onClick={(event) => fromBackdrop.current && event.target === ref.current && close()}
    >
      <div class="dialog-head">
        <h2 id={`${dialog.name}-title`}>{title}</h2>
        <IconButton picture="close" label={t("close")} onClick={close} />
      </div>
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
    </dialog>
  );
}

/** Focus starts on the harmless answer. */
export function Confirm({ app, dialog }: Props<"confirm">): VNode {
  const agree = (): void => {
    app.close(dialog);
    dialog.agreed();
  };
  return (
    <Modal app={app} dialog={dialog} title={dialog.title()}>
      <p>{dialog.text()}</p>
      <div class="actions">
        <Button data-first onClick={() => app.close(dialog)}>
          {t("cancel")}
        </Button>
        <Button class="button primary" onClick={agree}>
          {dialog.yes()}
        </Button>
      </div>
    </Modal>
  );
}

/** What a dialog last had to say. */
export function useNews(): [Words | null, (words: Words | null) => void] {
  const [news, setNews] = useState<Words | null>(null);
  return [news, (words) => setNews(() => words)];
}
