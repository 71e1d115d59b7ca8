/*! Bulls and Cows on Poki (MIT licence). Its SDK keeps no saves, so embed.js does. */

wrapGame({
  init: () => PokiSDK.init(),
  loaded: () => PokiSDK.gameLoadingFinished(),
  play: () => PokiSDK.gameplayStart(),
  stop: () => PokiSDK.gameplayStop(),
  ad: () => PokiSDK.commercialBreak(),
  awaitsInput: true,
});
