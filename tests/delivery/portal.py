"""A host's page with the one tag, and what it hears."""

#: Without it a whole browser asks the host for /favicon.ico, and logs the 404 in the console.
NO_ICON = '<link rel="icon" href="data:,">'
LISTEN = """<script>heard = [];
for (const type of ["started", "finished", "break"])
  addEventListener(`bullscows:${type}`, ({detail}) => heard.push({type, ...detail}));
</script>"""


def tag(attributes=""):
    head = f'<!doctype html><meta charset="utf-8">{NO_ICON}<body>'
    return f'{head}{LISTEN}<script src="embed.js" {attributes}></script>'


def hears(board, *types):
    board.page.wait_for_function("(count) => heard.length >= count", arg=len(types))
    events = board.page.evaluate("heard.splice(0)")
    assert [event["type"] for event in events] == list(types)
    return events
