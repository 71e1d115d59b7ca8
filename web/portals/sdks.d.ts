/** As much of the portals' SDKs as the wrappers use. */

declare const PokiSDK: {
  init(): Promise<unknown>;
  getLanguage(): string;
  getURLParam(name: string): string;
  shareableURL(parameters: Record<string, string>): Promise<string>;
  gameLoadingFinished(): void;
  gameplayStart(): void;
  gameplayStop(): void;
  commercialBreak(): Promise<unknown>;
};

declare const CrazyGames: {
  SDK: {
    init(): Promise<void>;
    user: { systemInfo: { locale?: string } };
    game: {
      settings: { muteAudio: boolean };
      addSettingsChangeListener(hear: (settings: { muteAudio: boolean }) => void): void;
      getInviteParam(name: string): string | null;
      inviteLink(parameters: Record<string, string>): string;
      loadingStart(): void;
      loadingStop(): void;
      gameplayStart(): void;
      gameplayStop(): void;
    };
    ad: { requestAd(kind: "midgame", callbacks: Record<string, (error?: unknown) => void>): void };
    data: Pick<Storage, "getItem" | "setItem">;
  };
};

/** wrapper.js has it. */
declare function wrapGame(portal: Portal): void;
