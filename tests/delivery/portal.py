"""A host's page with the one tag, what it hears, and a stand-in for the portals' SDKs."""

#: Without it a whole browser asks the host for /favicon.ico, and logs the 404 in the console.
NO_ICON = '<link rel="icon" href="data:,">'
LISTEN = """<script>heard = [];
for (const type of ["started", "finished", "break"])
  addEventListener(`bullscows:${type}`, ({detail}) => heard.push({type, ...detail}));
</script>"""
#: Logs each call, refuses those that come before `init`, and leaves an ad running until `endAd()`.
SDK = """calls = [];
const call = (name, then) => (...given) => {
  if (name !== "init" && !calls.includes("init")) throw new Error("not initialised");
  calls.push(name);
  return then?.(...given);
};
const init = call("init", async () => { if (globalThis.adsBlocked) throw new Error("blocked"); });
const play = {gameplayStart: call("play"), gameplayStop: call("stop")};
PokiSDK = {init, ...play, gameLoadingFinished: call("loaded"),
  commercialBreak: call("ad", () => new Promise((done) => endAd = done))};
CrazyGames = {SDK: {init, game: {...play, loadingStart() {}, loadingStop: call("loaded")},
  ad: {requestAd: call("ad", (kind, {adError}) => endAd = kind === "midgame" && adError)},
  data: sessionStorage}};"""


def tag(attributes=""):
    head = f'<!doctype html><meta charset="utf-8">{NO_ICON}<body>'
    return f'{head}{LISTEN}<script src="embed.js" {attributes}></script>'


def hears(board, *types):
    board.page.wait_for_function("(count) => heard.length >= count", arg=len(types))
    events = board.page.evaluate("heard.splice(0)")
    assert [event["type"] for event in events] == list(types)
    return events
