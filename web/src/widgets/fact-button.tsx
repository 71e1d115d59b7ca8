/** A fact that leads to its reason. */
import type { VNode } from "preact";
import type { FactView } from "../engine/contract.ts";
import { factSentence } from "../text/facts.ts";
import { t } from "../text/i18n.ts";
import { Button } from "./controls.tsx";
import { Words } from "./words.tsx";

export function FactButton({ fact, explain }: { fact: FactView; explain(): void }): VNode {
  return (
    <Button class="fact" onClick={explain}>
      <Words said={factSentence(fact)} /> <small>{t("coach.why")}</small>
    </Button>
  );
}
