/** The dialogs that can be open, as data. `dialogs/` draws them. */

export type Dialog =
  | {
      name:
        | "menu"
        | "help"
        | "licences"
        | "settings"
        | "daily"
        | "challenge"
        | "statistics"
        | "paper"
        | "transfer";
    }
  | { name: "review"; record: string }
  | { name: "share"; title: string; text: string; code?: string; atOnce?: boolean }
  | { name: "confirm"; title: string; text: string; yes: string; agreed(): void };

export type Named<Name extends Dialog["name"]> = Dialog & { name: Name };
