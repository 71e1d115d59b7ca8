/*! Bulls and Cows on Poki (MIT licence). embed.js keeps the saves in localStorage, which Poki syncs. */

wrapGame({
  init: () => PokiSDK.init(),
  language: () => PokiSDK.getLanguage(),
  parameter: (name) => PokiSDK.getURLParam(name),
  link: (parameters) => PokiSDK.shareableURL(parameters),
  loaded: () => PokiSDK.gameLoadingFinished(),
  play: () => PokiSDK.gameplayStart(),
  stop: () => PokiSDK.gameplayStop(),
  ad: () => PokiSDK.commercialBreak(),
  awaitsInput: true,
});
