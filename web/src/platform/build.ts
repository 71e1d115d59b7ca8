/** What the builder decided. esbuild replaces the `BUILD_` names with their values. */

export interface Options {
  language: string | null;
  theme: "light" | "dark" | null;
  namespace: string;
  links: boolean;
  otherGames: { name: string; url: string }[];
  publicUrl: string | null;
  paperHelper: boolean;
}

type Message = string | Record<string, string>;
type Locales = Record<string, Record<string, Message>>;

declare const BUILD_OPTIONS: Options;
declare const BUILD_MESSAGES: [keys: string[], columns: Record<string, (Message | null)[]>];

export const options: Options = BUILD_OPTIONS;
const [keys, columns] = BUILD_MESSAGES;
export const locales: Locales = Object.fromEntries(
  Object.entries(columns).map(([code, column]) => [
    code,
    Object.fromEntries(column.flatMap((text, i) => (text === null ? [] : [[keys[i], text]]))),
  ]),
);
