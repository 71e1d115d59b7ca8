/** As much of the portals' SDKs as the wrappers use. */

declare const PokiSDK: Record<"init" | "commercialBreak", () => Promise<unknown>> &
  Record<"gameLoadingFinished" | "gameplayStart" | "gameplayStop", () => void>;

declare const CrazyGames: {
  SDK: {
    init(): Promise<void>;
    game: Record<"loadingStart" | "loadingStop" | "gameplayStart" | "gameplayStop", () => void>;
    ad: { requestAd(kind: "midgame", callbacks: Record<string, (error?: unknown) => void>): void };
    data: Pick<Storage, "getItem" | "setItem">;
  };
};
