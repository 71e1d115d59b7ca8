/** Making a challenge for a friend, and opening one of theirs. */
import type { App } from "../app.ts";
import { refusalText } from "../bridge.ts";
import { options } from "../build.ts";
import { h } from "../dom.ts";
import { t } from "../i18n.ts";
import { type Parked, tidyShelf } from "../storage/shelf.ts";
import { button, digitsSelect, textField, typedIn } from "../widgets.ts";
import { openDialog, remark } from "./dialog.ts";
import { offerText } from "./share.ts";

export function openChallenges(app: App): void {
  const form = { secret: "", digits: app.view.digits, code: "", secretError: "", codeError: "" };
  let parked: Parked[] = [];

  const make = async (): Promise<void> => {
    const { secret, digits } = form;
    const answer = await app.services.ask<{ code: string }>("write_code", { secret, digits });
    form.secretError = answer.error ? refusalText(answer.error) : "";
    dialog.redraw();
    if (!answer.error) offerCode(answer.code, t("challenge.chosen"));
  };
  const open = async (text: string): Promise<void> => {
    const refusal = await app.openChallenge(text);
    form.codeError = refusal ? refusalText(refusal) : "";
    if (refusal) dialog.redraw();
    else dialog.close();
  };
  const field = (name: "secret" | "code", onEnter: () => void): HTMLElement =>
    textField(
      {
        "aria-label": t(`challenge.${name}`),
        placeholder: t(`challenge.${name}`),
        inputmode: name === "secret" && "numeric",
        oninput: (event) => {
          form[name] = typedIn(event);
        },
      },
      onEnter,
    );
  const resume = ({ slot, guesses }: Parked): HTMLElement => {
    const code = slot.replace("challenge-", "");
    const label = [h("b", {}, code), h("small", {}, t("guesses", { count: guesses }))];
    return button(label, () => void open(code), { class: "item" });
  };

  const dialog = openDialog({
    name: "challenge",
    title: () => t("challenge.title"),
    body: () => [
      h("h3", {}, t("challenge.make")),
      h(
        "div",
        { class: "field", "data-key": "make" },
        field("secret", make),
        digitsSelect(form.digits, (digits) => {
          form.digits = digits;
        }),
        button(t("challenge.get_code"), make),
      ),
      remark(form.secretError, "secret"),
      h("h3", {}, t("challenge.have")),
      h(
        "div",
        { class: "field", "data-key": "open" },
        field("code", () => void open(form.code)),
        button(t("challenge.open"), () => void open(form.code)),
      ),
      remark(form.codeError, "code"),
      h("p", { class: "muted" }, t("challenge.parks")),
      parked.length > 0 && [h("h3", {}, t("challenge.parked")), parked.map(resume)],
    ],
  });
  void tidyShelf(app.services, app.table.slot).then((playing) => {
    parked = playing.filter(({ slot }) => slot.startsWith("challenge-"));
    dialog.redraw();
  });
}

/** Offers the game just played, with the player's result as the one to beat. */
export async function passOn(app: App, record: string): Promise<void> {
  const { puzzle } = app.view;
  const answer = await app.services.ask<{ code: string }>("write_code", { record });
  if (answer.error || document.querySelector("dialog[open]")) return;
  offerCode(answer.code, t(puzzle ? "challenge.puzzle" : "challenge.played"));
}

/** The page's own address may be a local path or a portal's private frame, so it is never used. */
function offerCode(code: string, invitation: string): void {
  const link = options.links && options.publicUrl ? new URL(options.publicUrl) : null;
  link?.searchParams.set("challenge", code);
  const lines = [`${t("title")}: ${invitation}`, link?.href, t("challenge.how", { code })];
  offerText(t("challenge.title"), lines.filter(Boolean).join("\n"), {
    lead: () => h("p", { class: "code", "data-code": code }, code),
  });
}
