/** What the builder decided. esbuild replaces the `BUILD_` names with their values. */

export interface Options {
  namespace: string;
  links: boolean;
  paperHelper: boolean;
  /** What a frame's address can also set, by the names that it has there. */
  brand?: Record<string, string>;
}

declare const BUILD_OPTIONS: Options;
declare const BUILD_LANGUAGES: Record<string, { name: string; notation: string; path: string }>;

export const options: Options = BUILD_OPTIONS;
export const languages = BUILD_LANGUAGES;
