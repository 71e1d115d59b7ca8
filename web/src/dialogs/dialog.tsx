/** In-page dialogs, since a sandbox blocks `confirm()`. The browser traps and returns focus. */
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { App } from "../state/app.ts";
import type { Dialog, Named, Words } from "../state/dialogs.ts";
import { t } from "../text/i18n.ts";
import { Button, IconButton } from "../widgets/controls.tsx";
import { FailureNotice } from "../widgets/failure.tsx";
import { focus } from "../widgets/focus.ts";

export interface Props<Name extends Dialog["name"] = Dialog["name"]> {
  app: App;
  dialog: Named<Name>;
}

export function Modal({
  app,
  dialog,
  title,
  wide,
  children,
}: Props & { title: string; wide?: boolean; children: ComponentChildren }): VNode {
  const ref = useRef<HTMLDialogElement>(null);
  const fromBackdrop = useRef(false);
  const close = (): void => app.close(dialog);
  // Behind a position it is shut, but keeps its state and where its focus was.
  const { position, dialogs } = app;
  const isBehind = position && dialogs.indexOf(dialog) < dialogs.indexOf(position);
  const focused = useRef<HTMLElement | null>(null);
  useLayoutEffect(() => {
    const element = ref.current;
    if (isBehind || !element) return;
    element.showModal();
    focus(element.querySelector("[data-first]") ? "[data-first]" : ".dialog-body", element);
    focused.current?.focus();
    return () => {
      focused.current = element.querySelector(":focus");
      element.close();
    };
  }, [isBehind]);
  // Whatever had the focus may be gone by now.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) focus(".dialog-body", ref.current);
  });
  return (
    <dialog
      ref={ref}
      inert={app.paused}
      data-dialog={dialog.name}
      data-wide={wide || undefined}
      aria-labelledby={`${dialog.name}-title`}
      onCancel={(event) => event.target === ref.current && close()}
      onClose={() => !isBehind && !ref.current?.open && close()}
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
        {dialogs.at(-1) === dialog && <FailureNotice app={app} />}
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
    <Modal app={app} dialog={dialog} title={t(dialog.title)}>
      <p>{dialog.text()}</p>
      <div class="actions">
        <Button data-first onClick={() => app.close(dialog)}>
          {t("cancel")}
        </Button>
        <Button class="button primary" onClick={agree}>
          {t(dialog.yes)}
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
