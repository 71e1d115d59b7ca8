/** Whatever a player does not need every day. */
import type { VNode } from "preact";
import { FEATURES } from "../engine/offers.ts";
import { options } from "../platform/build.ts";
import { changeRules } from "../state/commands.ts";
import { showPractice, unfinishedPractice } from "../state/practice.ts";
import { inColors, t } from "../text/i18n.ts";
import { modeName } from "../text/words.ts";
import { Modal, type Props } from "./dialog.tsx";

type Page = "path" | "lessons" | "progress" | "paper" | "print" | "settings";

export function Menu({ app, dialog }: Props): VNode {
  const { opponent, phase, id } = app.view;
  const item = (title: string, name: Page | "game"): VNode => {
    const press = (): void => {
      app.close(dialog);
      if (name === "game") changeRules(app, { game: inColors() ? "digits" : "colors" });
      else app.open({ name });
    };
    return <MenuItem name={name} title={title} about={t(`menu.${name}`)} press={press} />;
  };
  return (
    <Modal app={app} dialog={dialog} title={t("menu.title")}>
      {unfinishedPractice(app)
        .filter((game) => game.id !== id)
        .map(({ mode, rules }) => (
          <MenuItem
            name={`${mode}-${rules.digits}`}
            title={modeName(mode)}
            about={t("menu.practice")}
            press={() => showPractice(app, rules)}
          />
        ))}
      {!inColors() && (FEATURES.path ? item(t("path"), "path") : item(t("lessons"), "lessons"))}
      {FEATURES.bothGames && item(t("other_game"), "game")}
      {item(t("progress"), "progress")}
      {options.paperHelper && !(opponent && phase === "play") && item(t("paper.title"), "paper")}
      {FEATURES.puzzles && item(t("printing"), "print")}
      {item(t("settings.title"), "settings")}
    </Modal>
  );
}

export function MenuItem({
  name,
  title,
  about,
  press,
}: {
  name: string;
  title: string;
  about: string;
  press(): void;
}): VNode {
  return (
    <div class="item">
      <button type="button" aria-describedby={`about-${name}`} data-menu={name} onClick={press}>
        {title}
      </button>
      <small id={`about-${name}`}>{about}</small>
    </div>
  );
}
