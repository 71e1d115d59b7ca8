/** What the builder decided. esbuild replaces the `BUILD_` names with their values. */

export interface Options {
  namespace: string;
  links: boolean;
  paperHelper: boolean;
  /** What a frame's address can also set, by the names that it has there. */
  brand?: Record<string, string>;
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
