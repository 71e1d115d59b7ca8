/** The title, the four ways to play, and what can be set or ended in the one on the board. */
import type { VNode } from "preact";
import { GRADES, LEVELS, type Level } from "../engine/contract.ts";
import { hasColors, like } from "../engine/house-rules.ts";
import { offers } from "../engine/offers.ts";
import { title } from "../platform/brand.ts";
import { today } from "../platform/dates.ts";
import type { App } from "../state/app.ts";
import { chooseGrade, chooseOpponent, giveUp, newGame } from "../state/commands.ts";
import { show } from "../state/navigation.ts";
import { t } from "../text/i18n.ts";
import { Button, DigitsSelect, IconButton, Select } from "../widgets/controls.tsx";

/** Two players are in the race's list of levels, and take its tab if there is no race. */
const TABS = ["solo", offers("race") ? "race" : "duel", "daily", "puzzle"] as const;

export function Header({ app }: { app: App }): VNode {
  const { ending, sent, allowed } = app.view;
  return (
    <header>
      <div class="masthead">
        <h1 class={title && "titled"}>{t("title")}</h1>
        {!ending && allowed.includes("new") && (
          <Button class="button quiet" opensDialog={sent.length > 0} onClick={() => newGame(app)}>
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
    </header>
  );
}

function Tabs({ app }: { app: App }): VNode | null {
  const { mode, rules } = app.view;
  const open = app.standing?.open_dailies.includes(rules.digits);
  const daily = open === undefined ? undefined : open ? "open" : "done";
  const tabs = TABS.filter((tab) => offers(tab) && (tab !== "daily" || !hasColors(rules)));
  if (tabs.every((tab) => tab === mode)) return null;
  return (
    <div class="segments tabs" role="group" aria-label={t("mode")}>
      {tabs.map((tab) => (
        <button
          type="button"
          key={tab}
          aria-pressed={tab === mode}
          data-today={tab === "daily" ? daily : undefined}
          title={tab === "daily" && daily ? t(`daily.today_${daily}`) : undefined}
          onClick={() => show(app, { mode: tab, ...like(rules), day: today() })}
        >
          {t(`mode.${tab}`)}
          {tab === "daily" && <i aria-hidden="true" />}
        </button>
      ))}
    </div>
  );
}

function Choices({ app }: { app: App }): VNode {
  const { view, settings } = app;
  const { mode, phase, opponent, grade } = view;
  /** A choice that waits for the next game says so, or it would be taken for this one's. */
  const named = (name: string, waits: unknown): string => (waits ? t("next", { name }) : name);
  const playing = phase === "play" ? (opponent?.level ?? grade) : null;
  return (
    <div class="choices">
      {opponent || TABS.some((tab) => tab === mode) ? (
        <DigitsSelect
          chosen={view.rules.digits}
          choose={(digits) => show(app, like(view.rules, digits))}
        />
      ) : (
        <strong>{t(`mode.${mode}`)}</strong>
      )}
      {opponent && offers("race") && (
        <Select<Level | "duel">
          name={t(view.duel ? "opponent" : "level")}
          values={[...LEVELS, "duel" as const].filter(offers)}
          chosen={view.duel ? "duel" : settings.level}
          label={(level) =>
            level === "duel"
              ? t("mode.duel")
              : named(t(`level.${level}`), playing && level !== playing && level === settings.level)
          }
          choose={(level) => chooseOpponent(app, level)}
        />
      )}
      {mode === "puzzle" && (
        <Select
          name={t("grade")}
          values={GRADES}
          chosen={settings.grade}
          label={(value) =>
            named(t(`grade.${value}`), playing && value !== playing && value === settings.grade)
          }
          choose={(value) => chooseGrade(app, value)}
        />
      )}
      {mode === "daily" && (
        <Button opensDialog onClick={() => app.open({ name: "daily" })}>
          {t("daily.past")}
        </Button>
      )}
      {view.allowed.includes("give_up") && (
        <Button class="button quiet" opensDialog onClick={() => giveUp(app)}>
          {t("give_up")}
        </Button>
      )}
    </div>
  );
}
