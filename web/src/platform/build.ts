/** What the builder decided. esbuild replaces the `BUILD_` names with their values. */

export interface Options {
  namespace: string;
  links: boolean;
  paperHelper: boolean;
  /** What a frame's address can also set, by the names that it has there. */
  brand?: Record<string, string>;
}

type Locales = Record<string, Record<string, string | Record<string, string>>>;

declare const BUILD_OPTIONS: Options;
declare const BUILD_LOCALES: Locales;
declare const BUILD_DELIVERY: "site" | "file";
declare const BUILD_NOTICES_PATH: string;

export const options: Options = BUILD_OPTIONS;
export const locales: Locales = BUILD_LOCALES;
export const delivery: "site" | "file" = BUILD_DELIVERY;

/** The third-party licence notices. Rejects if they are neither cached nor reachable. */
export async function readNotices(): Promise<string> {
  if (delivery === "site") {
    const response = await fetch(BUILD_NOTICES_PATH);
    if (!response.ok) throw new Error(`The notices answered ${response.status}`);
    return response.text();
  }
  if (document.readyState === "loading") {
    await new Promise((parsed) => addEventListener("DOMContentLoaded", parsed));
  }
  const text = document.querySelector("script[data-notices]")?.textContent;
  if (!text) throw new Error("The file ends before its notices");
  return text;
}
