/** The controls that the board and the dialogs share. */
import { options } from "./build.ts";
import { type Attributes, type Child, h, svg } from "./dom.ts";
import { t } from "./i18n.ts";
import { LENGTHS } from "./view.ts";

const ICONS = {
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  help: "M8.5 8.5a3.5 3.5 0 1 1 5.2 3.06C12.6 12.2 12 13 12 14.5M12 18.5v.1",
  strike: "M4 19L20 5M15.5 12a3.5 6 0 1 1-7 0 3.5 6 0 1 1 7 0",
};

export function button(
  label: Child,
  onclick: (event: MouseEvent) => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  return h("button", { type: "button", class: "button", onclick, ...attributes }, label);
}

export function icon(picture: keyof typeof ICONS): SVGElement {
  const box = { viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", box, svg("path", { d: ICONS[picture] }));
}

export function iconButton(
  picture: keyof typeof ICONS,
  name: string,
  onclick: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  return button(icon(picture), onclick, {
    class: "icon",
    "aria-label": name,
    title: name,
    ...attributes,
  });
}

export interface Choice<T> {
  name: string;
  values: readonly T[];
  chosen: T;
  label(value: T): string;
  choose(value: T): void;
}

export function select<T extends string | number>(choice: Choice<T>): HTMLSelectElement {
  const onchange = (event: Event): void => {
    const value = choice.values[(event.target as HTMLSelectElement).selectedIndex];
    if (value !== undefined) choice.choose(value);
  };
  return h(
    "select",
    { "aria-label": choice.name, onchange },
    choice.values.map((value) =>
      h("option", { value, selected: value === choice.chosen }, choice.label(value)),
    ),
  );
}

/** A few choices side by side, one of them pressed. */
export function segments<T>(choice: Choice<T>): HTMLElement {
  return h(
    "div",
    { class: "segments", role: "group", "aria-label": choice.name },
    choice.values.map((value) =>
      button(choice.label(value), () => choice.choose(value), {
        class: null,
        "aria-pressed": String(value === choice.chosen),
      }),
    ),
  );
}

export function checkbox(label: Child, checked: boolean, set: (on: boolean) => void): HTMLElement {
  const input = h("input", { type: "checkbox", checked, onchange: () => set(!checked) });
  return h("label", { class: "check" }, input, h("span", {}, label));
}

/** A one-line field for numbers and codes, which no keyboard should correct. */
export function textField(attributes: Attributes, onEnter: () => void): HTMLInputElement {
  return h("input", {
    type: "text",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    onkeydown: (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      onEnter();
    },
    ...attributes,
  });
}

export function typedIn(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** Big figures, each over its name. */
export function figures(items: [name: string, value: string][]): HTMLElement {
  return h(
    "dl",
    { class: "figures" },
    items.map(([name, value]) => h("div", {}, h("dt", {}, name), h("dd", {}, value))),
  );
}

/** The host's other games, if it lists any and allows links. */
export function otherGames(): Child {
  return (
    options.links &&
    options.otherGames.length > 0 &&
    h(
      "p",
      { class: "others" },
      t("others"),
      options.otherGames.map(({ name, url }) =>
        h("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, name),
      ),
    )
  );
}

export function digitsSelect(chosen: number, choose: (digits: number) => void): HTMLElement {
  const label = (count: number): string => t("digits.count", { count });
  return select<number>({ name: t("digits"), values: LENGTHS, chosen, label, choose });
}
