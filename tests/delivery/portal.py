"""A host's page with the one tag, what it hears, and a stand-in for the portals' SDKs."""

#: Without it a whole browser asks the host for /favicon.ico, and logs the 404 in the console.
NO_ICON = '<link rel="icon" href="data:,">'
LISTEN = """<script>heard = [];
for (const type of ["started", "finished", "break"])
  addEventListener(`bullscows:${type}`, ({detail}) => heard.push({type, ...detail}));
</script>"""
#: Logs each call, refuses those that come before `init` is over, and leaves an ad running until
#: `endAd()`. A script ahead of it may set `starting`, `adsBlocked`, `language` and `muteAudio`.
SDK = """calls = [];
let hasStarted = false;
const once = (then) => (...given) => {
  if (!hasStarted) throw new Error("not initialised");
  return then?.(...given);
};
const call = (name, then) => once((...given) => (calls.push(name), then?.(...given)));
const init = async () => {
  calls.push("init");
  await globalThis.starting;
  hasStarted = true;
  if (globalThis.adsBlocked) throw new Error("blocked");
};
const query = new URLSearchParams(location.search);
const link = (prefix, parameters) => `https://portal.example/g/bulls?${new URLSearchParams(
  Object.entries(parameters).map(([name, value]) => [prefix + name, value]))}`;
const play = {gameplayStart: call("play"), gameplayStop: call("stop")};
PokiSDK = {init, ...play, gameLoadingFinished: call("loaded"),
  getLanguage: once(() => globalThis.language?.split("-")[0] ?? "en"),
  getURLParam: once((name) => query.get(`gd${name}`) || query.get(name) || ""),
  shareableURL: once(async (parameters) => link("gd", parameters)),
  commercialBreak: call("ad", () => new Promise((done) => endAd = done))};
const game = {...play, loadingStart() {}, loadingStop: call("loaded"),
  settings: {muteAudio: Boolean(globalThis.muteAudio)},
  addSettingsChangeListener: once((hear) => changeSettings = hear),
  getInviteParam: once((name) => query.get(name)),
  inviteLink: once((parameters) => link("", parameters))};
CrazyGames = {SDK: {init, game, user: {systemInfo: {locale: globalThis.language}},
  ad: {requestAd: call("ad", (kind, {adError}) => endAd = kind === "midgame" && adError)},
  data: {getItem: once((key) => sessionStorage.getItem(key)),
    setItem: once((key, text) => sessionStorage.setItem(key, text))}}};"""


def tag(attributes=""):
    head = f'<!doctype html><meta charset="utf-8">{NO_ICON}<body>'
    return f'{head}{LISTEN}<script src="embed.js" {attributes}></script>'


def hears(board, *types):
    board.page.wait_for_function("(count) => heard.length >= count", arg=len(types))
    events = board.page.evaluate("heard.splice(0)")
    assert [event["type"] for event in events] == list(types)
    return events
