/** The title, the ways to play, and what can be set or ended in the one on the board. */
import type { VNode } from "preact";
import { type Choice, FIRST_LEVEL, GRADES, LEVELS } from "../engine/contract.ts";
import { gameAndLength } from "../engine/house-rules.ts";
import { FEATURES, modesOf, TABS } from "../engine/offers.ts";
import { declared, isDaily, slotFor } from "../engine/slots.ts";
import { title } from "../platform/brand.ts";
import type { App } from "../state/app.ts";
import { chooseGrade, giveUp, newGame } from "../state/commands.ts";
import { leaveLesson } from "../state/lessons.ts";
import { chooseLevel } from "../state/levels.ts";
import { show, showMode } from "../state/navigation.ts";
import { spellingOf } from "../state/room-names.ts";
import { t } from "../text/i18n.ts";
import { modeName } from "../text/words.ts";
import { Button, DigitsSelect, IconButton, Select } from "../widgets/controls.tsx";
import { todayIn } from "./daily.tsx";

export function Header({ app }: { app: App }): VNode {
  const { buttons, discarding } = app.view;
  return (
    <>
      <div class="masthead">
        <h1 class={title && "titled"}>{t("title")}</h1>
        {buttons.includes("new") && (
          <Button
            class="button small"
            opensDialog={discarding !== null}
            onClick={() => newGame(app)}
          >
            {t("new_game")}
          </Button>
        )}
        <IconButton
          picture="help"
          label={t("help.title")}
          opensDialog
          onClick={() => app.open({ name: "help" })}
        />
        <IconButton
          picture="menu"
          label={t("menu.title")}
          opensDialog
          onClick={() => app.open({ name: "menu" })}
        />
      </div>
      <Tabs app={app} />
      <Choices app={app} />
    </>
  );
}

function Tabs({ app }: { app: App }): VNode | null {
  const [{ mode }, { rules }] = [app.view, app];
  const daily = todayIn(app, "daily");
  const tabs = TABS.filter((tab) => modesOf(rules).includes(tab));
  const hasFriends = FEATURES.friends || (FEATURES.twoPlayers && !tabs.includes("duel"));
  const withFriends = !tabs.includes(mode) && declared(mode).group === "friends";
  if (!hasFriends && tabs.every((tab) => tab === mode)) return null;
  return (
    <div class="segments tabs" role="group" aria-label={t("mode")}>
      {tabs.map((tab) => (
        <button
          type="button"
          key={tab}
          aria-pressed={!withFriends && declared(tab).tab === declared(mode).tab}
          data-today={isDaily(tab) ? daily : undefined}
          title={isDaily(tab) && daily ? t(`daily.today_${daily}`) : undefined}
          onClick={() => showMode(app, tab, gameAndLength(rules))}
        >
          {modeName(tab)}
          {isDaily(tab) && <i aria-hidden="true" />}
        </button>
      ))}
      {hasFriends && (
        <button
          type="button"
          aria-pressed={withFriends}
          aria-haspopup="dialog"
          onClick={() => app.open({ name: "friends" })}
        >
          {t("friends")}
        </button>
      )}
    </div>
  );
}

function Choices({ app }: { app: App }): VNode {
  const { choices, buttons, reader, passing } = app.view;
  // With two players, only the one in turn may give up.
  const mayGiveUp = buttons.includes("give_up") && reader === undefined && !passing;
  return (
    <div class="choices">
      {choices.map((name) => controlFor(app, name))}
      {mayGiveUp && (
        <Button class="button small" opensDialog onClick={() => giveUp(app)}>
          {t("give_up")}
        </Button>
      )}
    </div>
  );
}

function controlFor(app: App, name: Choice): VNode | null {
  const { view, settings } = app;
  const { mode, rules, day, grade, room, stop } = view;
  switch (name) {
    case "length": {
      const choose = (digits: number): void =>
        show(app, slotFor(mode, { ...app.house, ...gameAndLength(rules, digits) }, day));
      return <DigitsSelect chosen={rules.digits} choose={choose} />;
    }
    case "level": {
      const chosen = settings.level ?? view.rival?.level ?? FIRST_LEVEL;
      return (
        <Select
          name={t("level")}
          values={LEVELS}
          chosen={chosen}
          label={(level) => choiceName(app, t(`level.${level}`), level, chosen)}
          choose={(level) => chooseLevel(app, level)}
        />
      );
    }
    case "grade":
      return (
        <Select
          name={t("grade")}
          values={GRADES}
          chosen={settings.grade}
          label={(value) => choiceName(app, t(`grade.${value}`), value, settings.grade)}
          choose={(value) => chooseGrade(app, value)}
        />
      );
    case "name":
      return <strong>{modeName(mode)}</strong>;
    case "fixed_grade":
      return grade && <span>{t(`grade.${grade}`)}</span>;
    case "past_days":
      return (
        <Button opensDialog onClick={() => app.open({ name: "daily" })}>
          {t("daily.past")}
        </Button>
      );
    case "room":
      return (
        room && (
          <Button opensDialog onClick={() => app.open({ name: "room", word: room.word })}>
            {t("room.named", { word: spellingOf(settings, room.word) })}
          </Button>
        )
      );
    case "path":
      // Where a host offers no path, the lessons stand alone.
      return (
        <>
          <Button
            opensDialog
            onClick={() => app.open({ name: FEATURES.path ? "path" : "lessons" })}
          >
            {t(FEATURES.path ? "path" : "lesson.all")}
          </Button>
          {FEATURES.path && stop && <strong>{t("path.stop", { stop })}</strong>}
        </>
      );
    case "back":
      return (
        <Button class="button small" onClick={() => leaveLesson(app)}>
          {t("back_to_game")}
        </Button>
      );
  }
}

/** A level or grade that waits for the next game says so, or it would be taken for this one's. */
function choiceName({ view }: App, name: string, value: string, chosen: string): string {
  const playing = view.rival?.level ?? view.grade;
  const waits = playing && value === chosen && value !== playing;
  return waits ? t("next", { name }) : name;
}
