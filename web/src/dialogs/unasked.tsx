/** A reply that this device did not ask for. In a group chat, it is mostly somebody else's. */
import type { VNode } from "preact";
import { gameAndLength } from "../engine/house-rules.ts";
import { HOME } from "../engine/offers.ts";
import { showMode } from "../state/navigation.ts";
import { openMessage } from "../state/opening.ts";
import { t } from "../text/i18n.ts";
import { refusalText } from "../text/words.ts";
import { Button, Remark } from "../widgets/controls.tsx";
import { Modal, type Props, useNews } from "./dialog.tsx";

export function Unasked({ app, dialog }: Props<"unasked">): VNode {
  const { code, sender, reader, rules, may_spoil } = dialog;
  const [news, setNews] = useNews();
  const accept = async (): Promise<void> => {
    setNews(() => t("working"));
    const wanted = (): boolean => app.isOpen(dialog);
    const refusal = await openMessage(app, code, { wanted, accepted: true });
    setNews(refusal && (() => refusalText(refusal)));
  };
  const playOwn = (): void => {
    app.close(dialog);
    showMode(app, HOME, gameAndLength(rules), { wishes: ["fresh"] });
  };
  return (
    <Modal app={app} dialog={dialog} title={t("unasked.title")}>
      <p>{t("unasked.about")}</p>
      {(sender || reader) && (
        <p class="addressed">
          {sender && <b>{t("match.from", { name: sender })}</b>}
          {reader && <b>{t("match.for", { name: reader })}</b>}
        </p>
      )}
      <p class={may_spoil ? undefined : "muted"}>
        {t(may_spoil ? "unasked.may_spoil" : "unasked.elsewhere")}
      </p>
      <Button class="button primary" data-first onClick={playOwn}>
        {t("unasked.no")}
      </Button>
      <Button onClick={accept}>{t("unasked.yes")}</Button>
      <Remark>{news?.()}</Remark>
    </Modal>
  );
}
