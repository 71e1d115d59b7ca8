"""A host's page with the one tag, and what it hears."""

LISTEN = """<script>heard = [];
for (const type of ["started", "finished", "break"])
  addEventListener(`bullscows:${type}`, ({detail}) => heard.push({type, ...detail}));
</script>"""


def tag(attributes=""):
    head = '<!doctype html><meta charset="utf-8"><body>'
    return f'{head}{LISTEN}<script src="embed.js" {attributes}></script>'


def hears(board, *types):
    board.page.wait_for_function("(count) => heard.length >= count", arg=len(types))
    events = board.page.evaluate("heard.splice(0)")
    assert [event["type"] for event in events] == list(types)
    return events
