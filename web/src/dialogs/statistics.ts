/** The history in figures, by mode and length. */
import type { App } from "../app.ts";
import { refusalText } from "../bridge.ts";
import { type Child, h } from "../dom.ts";
import { dateText, numberText, t } from "../i18n.ts";
import { GRADES, LEVELS, MODES, type Mode, type Outcome } from "../view.ts";
import { button, digitsSelect, figures, segments, select } from "../widgets.ts";
import { histogram } from "./charts.ts";
import { openDialog, waiting } from "./dialog.ts";
import { openReview } from "./review.ts";

export interface Streak {
  current: number;
  best: number;
}

export interface Listed {
  ended: number;
  level: string | null;
  outcome: Outcome;
  guesses: number;
  assisted: boolean;
  late: boolean;
  reviewable: boolean;
  record: string;
}

interface Summary {
  games: number;
  mean: number | null;
  best: number | null;
  histogram: number[];
  levels: Record<string, Partial<Record<Outcome, number>>>;
}

interface Group {
  mode: Mode;
  digits: number;
  unassisted: Summary;
  assisted: Summary;
  streak: Streak;
  master_mean: number | null;
  recent: Listed[];
}

interface Statistics {
  groups: Group[];
  unreadable: number;
}

type Kind = "unassisted" | "assisted";

export function openStatistics(app: App): void {
  const shown = { mode: app.view.mode, digits: app.view.digits, kind: null as Kind | null };
  const show = (change: Partial<typeof shown>): void => {
    Object.assign(shown, { kind: null }, change);
    dialog.redraw();
  };
  const isShown = ({ mode, digits }: Group): boolean =>
    mode === shown.mode && digits === shown.digits;

  const groupPage = (group: Group): Child => {
    const kind = shown.kind ?? (group.unassisted.games ? "unassisted" : "assisted");
    return [
      h("p", { "data-streak": group.streak.current }, t("stats.streaks", { ...group.streak })),
      group.assisted.games > 0 &&
        segments<Kind>({
          name: t("stats.help"),
          values: ["unassisted", "assisted"],
          chosen: kind,
          label: (value) => t(`stats.${value}`, { count: group[value].games }),
          choose: (value) => show({ kind: value }),
        }),
      summaryOf(group, group[kind]),
      h("h3", {}, t("stats.recent")),
      h(
        "ul",
        { class: "recent" },
        group.recent.map((game) => recentGame(app, game, group.mode)),
      ),
    ];
  };
  const page = ({ groups, unreadable }: Statistics): Child => {
    const group = groups.find(isShown);
    return [
      groups.length > 0 &&
        h(
          "div",
          { class: "field", "data-key": "choices" },
          select<Mode>({
            name: t("mode"),
            values: MODES,
            chosen: shown.mode,
            label: (mode) => t(`mode.${mode}`),
            choose: (mode) => show({ mode }),
          }),
          digitsSelect(shown.digits, (digits) => show({ digits })),
        ),
      group ? groupPage(group) : empty(groups.length > 0, dialog.close),
      unreadable > 0 && h("p", { class: "muted" }, t("stats.unreadable", { count: unreadable })),
    ];
  };

  let body: () => Child = waiting;
  const dialog = openDialog({
    name: "statistics",
    title: () => t("stats.title"),
    body: () => body(),
  });
  const { ask, history } = app.services;
  void ask<Statistics>("statistics", { history: history.chunks() }).then((answer) => {
    body = () => (answer.error ? refusalText(answer.error) : page(answer));
    const group = answer.error ? undefined : (answer.groups.find(isShown) ?? answer.groups[0]);
    show(group ? { mode: group.mode, digits: group.digits } : {});
  });
}

function empty(othersExist: boolean, close: () => void): HTMLElement {
  return h(
    "div",
    { class: "empty", "data-key": "empty" },
    h("h3", {}, t(othersExist ? "stats.none_here" : "stats.none")),
    h("p", { class: "muted" }, t("stats.none_text")),
    button(t("stats.back"), close, { class: "button primary" }),
  );
}

function summaryOf({ mode, master_mean }: Group, summary: Summary): Child {
  const figure = (value: number | null): string => (value === null ? "–" : numberText(value));
  return [
    figures([
      [t("stats.games"), figure(summary.games)],
      [t("stats.mean"), figure(summary.mean)],
      [t("stats.best"), figure(summary.best)],
    ]),
    mode === "race" && levelTable(summary, t("level"), LEVELS, ["won", "draw", "lost"]),
    mode === "puzzle" && levelTable(summary, t("grade"), GRADES, ["solved", "gave-up"]),
    summary.mean !== null && [
      h("h3", {}, t(mode === "puzzle" ? "stats.tries" : "stats.guesses")),
      histogram(summary.histogram, master_mean),
    ],
  ];
}

function levelTable(
  { levels }: Summary,
  name: string,
  rows: readonly string[],
  outcomes: Outcome[],
): HTMLElement {
  const names = [name, ...outcomes.map((outcome) => t(`outcome.${outcome}`))];
  const row = (level: string): HTMLElement =>
    h(
      "tr",
      { "data-level": level },
      h("th", { scope: "row" }, t(`level.${level}`)),
      outcomes.map((outcome) => h("td", {}, numberText(levels[level]?.[outcome] ?? 0))),
    );
  const heads = names.map((text) => h("th", { scope: "col" }, text));
  return h("table", {}, h("thead", {}, h("tr", {}, heads)), h("tbody", {}, rows.map(row)));
}

export function listedWords(game: Listed, mode: Mode): string {
  const parts = [
    t(`outcome.${game.outcome}`),
    t(mode === "puzzle" ? "tries" : "guesses", { count: game.guesses }),
    game.level && t(`level.${game.level}`),
    game.assisted && t("assisted"),
  ];
  return parts.filter(Boolean).join(" · ");
}

function recentGame(app: App, game: Listed, mode: Mode): HTMLElement {
  const when = dateText(new Date(game.ended), { dateStyle: "medium", timeStyle: "short" });
  return h(
    "li",
    {},
    h("span", {}, listedWords(game, mode), h("small", {}, when)),
    game.reviewable &&
      button(t("review"), () => openReview(app, game.record), { "aria-haspopup": "dialog" }),
  );
}
