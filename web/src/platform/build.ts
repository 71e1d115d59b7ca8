/** What the builder decided. esbuild replaces the `BUILD_` names with their values. */

export interface Options {
  namespace: string;
  links: boolean;
  paperHelper: boolean;
  /** What a frame's address can also set, by the names that it has there. */
  brand?: Record<string, string>;
}

/** Plain text, or the parts of an ICU message as tools/messages.mjs has parsed it. */
export type Message = string | (string | Argument)[];
type Argument = [type: number, name: string, options?: Messages, more?: object];
export type Messages = { [key: string]: Message };

declare const BUILD_OPTIONS: Options;
declare const BUILD_LANGUAGES: Record<string, { name: string; notation: string; path: string }>;

export const options: Options = BUILD_OPTIONS;
export const languages = BUILD_LANGUAGES;
