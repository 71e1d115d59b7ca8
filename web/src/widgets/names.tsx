/** Fields for what people are called. A name is never needed. */
import type { InputHTMLAttributes, VNode } from "preact";
import { LONGEST_NAME } from "../engine/contract.ts";
import type { App } from "../state/app.ts";
import { nameSelf } from "../state/friends.ts";
import { t } from "../text/i18n.ts";
import { TextField } from "./controls.tsx";

type Props = InputHTMLAttributes<HTMLInputElement> & { name: string; onEnter?(): void };

export function NameField({ name, ...rest }: Props): VNode {
  return (
    <TextField
      aria-label={name}
      placeholder={name}
      autocapitalize="words"
      maxLength={LONGEST_NAME}
      {...rest}
    />
  );
}

/** For a field that may come filled, and so hides its placeholder. */
export function LabelledName(props: Props): VNode {
  return (
    <label class="labelled">
      <small>{props.name}</small>
      <NameField {...props} placeholder="" />
    </label>
  );
}

export function OwnName({ app }: { app: App }): VNode {
  return (
    <LabelledName
      name={t("match.own_name")}
      value={app.settings.name}
      onInput={(event) => nameSelf(app, event.currentTarget.value)}
    />
  );
}
