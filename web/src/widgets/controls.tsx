/** The controls that the board and the dialogs share. */
import type { ButtonHTMLAttributes, ComponentChildren, InputHTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { LENGTHS, type Refusal } from "../engine/contract.ts";
import { OFFERED } from "../engine/offers.ts";
import { otherGames } from "../platform/brand.ts";
import { options } from "../platform/build.ts";
import { t } from "../text/i18n.ts";
import { refusalText } from "../text/words.ts";
import { ALREADY_REPORTED } from "./asking.ts";

const ICONS = {
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.2 3.06C12.6 12.2 12 13 12 14.5M12 18.5v.1",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  bulb: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 6 0 0 1 12 0C18 12 15 13 15 15z",
  book: "M12 7C9 5 6 4.5 2.5 5v13c3.5-.5 6.5 0 9.5 2 3-2 6-2.5 9.5-2V5C18 4.5 15 5 12 7v13",
  piece: "M4 8h4.5a2.7 2.7 0 1 1 3 0H16v4.5a2.7 2.7 0 1 1 0 3V20H4v-4.5a2.4 2.4 0 1 0 0-3z",
  lens: "M15 15l6 6M3.5 10a6.5 6.5 0 1 0 13 0 6.5 6.5 0 0 0-13 0M7 10a3 3 0 0 1 3-3",
  thought:
    "M8 15a4 4 0 0 1-1.5-7.8 5.5 5.5 0 0 1 10.5-.7A4.3 4.3 0 0 1 17 15zM9 10.5h.1M12.5 10.5h.1M16 10.5h.1M7 18.5h1.5M3.5 21.5h.1",
};

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & { opensDialog?: boolean };

export function Button({ opensDialog, ...rest }: ButtonProps): VNode {
  return (
    <button
      type="button"
      class="button"
      aria-haspopup={opensDialog ? "dialog" : undefined}
      {...rest}
    />
  );
}

export function Icon({ picture }: { picture: keyof typeof ICONS }): VNode {
  return (
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[picture]} />
    </svg>
  );
}

export function IconButton({
  picture,
  label,
  ...rest
}: ButtonProps & { picture: keyof typeof ICONS; label: string }): VNode {
  return (
    <Button class="icon" aria-label={label} title={label} {...rest}>
      <Icon picture={picture} />
    </Button>
  );
}

interface Choice<T> {
  name: string;
  values: readonly T[];
  chosen: T;
  label(value: T): string;
  /** The language of a value's label, if it is not the page's. */
  language?(value: T): string;
  choose(value: T): void;
}

export function Select<T extends string | number>({
  name,
  values,
  chosen,
  label,
  language,
  choose,
}: Choice<T>): VNode {
  return (
    <select
      aria-label={name}
      value={chosen}
      onChange={(event) => choose(values[event.currentTarget.selectedIndex] ?? chosen)}
    >
      {values.map((value) => (
        <option key={value} value={value} lang={language?.(value)}>
          {label(value)}
        </option>
      ))}
    </select>
  );
}

export function DigitsSelect(choice: Pick<Choice<number>, "chosen" | "choose">): VNode {
  const label = (count: number): string => t("digits.count", { count });
  const values = LENGTHS.filter(
    (count) => OFFERED.lengths.includes(count) || count === choice.chosen,
  );
  if (values.length < 2) return <span class="fixed">{label(choice.chosen)}</span>;
  return <Select<number> name={t("digits")} values={values} label={label} {...choice} />;
}

/** A list with its name beside it. */
export function Setting<T extends string | number>(choice: Choice<T>): VNode {
  return (
    <label class="setting">
      {choice.name}
      <Select {...choice} />
    </label>
  );
}

/** A few choices side by side, one of them pressed. */
export function Segments<T extends string>({
  name,
  values,
  chosen,
  label,
  choose,
}: Choice<T>): VNode {
  return (
    <div class="segments" role="group" aria-label={name}>
      {values.map((value) => (
        <button
          type="button"
          key={value}
          aria-pressed={value === chosen}
          onClick={() => choose(value)}
        >
          {label(value)}
        </button>
      ))}
    </div>
  );
}

export function Checkbox({
  label,
  checked,
  set,
}: {
  label: string;
  checked: boolean;
  set(on: boolean): void;
}): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={() => set(!checked)} />
      <span>{label}</span>
    </label>
  );
}

/** A one-line field for numbers and codes, which no keyboard should correct. */
export function TextField({
  onEnter,
  ...rest
}: InputHTMLAttributes<HTMLInputElement> & { onEnter?(): void }): VNode {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!onEnter || event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    onEnter();
  };
  return (
    <input
      type="text"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      onKeyDown={onKeyDown}
      {...rest}
    />
  );
}

/** Always on the page, so that screen readers notice when it gains text. It then comes into view. */
export function Remark({ children, name }: { children: ComponentChildren; name?: string }): VNode {
  const ref = useRef<HTMLParagraphElement>(null);
  // By hand, since `scrollIntoView` would move a host's page too.
  useLayoutEffect(() => {
    const [own, body] = [ref.current, ref.current?.closest(".dialog-body")];
    if (!own || !body || !children) return;
    const hidden = own.getBoundingClientRect().bottom - body.getBoundingClientRect().bottom;
    if (hidden > 0) body.scrollTop += hidden + 8;
  }, [children]);
  return (
    <p ref={ref} class="remark" role="status" data-remark={name}>
      {children}
    </p>
  );
}

export function Working(): VNode {
  return (
    <p class="muted" aria-busy="true">
      {t("working")}
    </p>
  );
}

/** Stands where an answer from the engine is to come, or says why none will. */
export function Awaited({ error }: { error?: Refusal }): VNode | null {
  if (error?.code === ALREADY_REPORTED) return null;
  return error ? <p role="alert">{refusalText(error)}</p> : <Working />;
}

/** The host's other games, if it lists any and allows links. */
export function OtherGames(): VNode | null {
  if (!options.links || otherGames.length === 0) return null;
  return (
    <p class="others">
      {t("others")}
      {otherGames.map(([url, name]) => (
        <a key={url} href={url} target="_blank" rel="noopener noreferrer">
          {name}
        </a>
      ))}
    </p>
  );
}
