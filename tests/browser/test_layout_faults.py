"""The walk's detector finds each kind of fault on a tiny page, and passes its lookalikes."""

import pytest

from tests.browser.test_screens import large_text_faults, larger_font_faults, layout_faults

STYLE = """<!doctype html><style>
  body { margin: 0; font: 1rem / 20px monospace }
  p { margin: 0 }
  .raised { margin-top: -16px }
  .pin { display: block; width: 20px; height: 20px; background: black }
  .tile { display: inline-block; width: 2ch; border: 1px solid; box-sizing: border-box }
  .narrow { width: 10.5ch }
  .low { height: 30px; overflow: hidden }
  .scroller { height: 30px; overflow: auto }
  .sticky { position: sticky; bottom: 0 }
</style><div class="page" style="height: 40px"></div>"""


def chart(*labels):
    texts = "".join(f'<text x="{x}" y="20">{text}</text>' for x, text in labels)
    return f'<svg role="img" width="100" height="30">{texts}</svg>'


FAULTY = {
    "text on text": ("overlap", "<p>One</p><p class=raised>Two</p>"),
    "text on a pin": ("overlap", "<p role=img><i class=pin></i></p><p class=raised>Two</p>"),
    "text on a chart": ("overlap", f"{chart()}<p class=raised>Two</p>"),
    "further down a scroller": (
        "overlap",
        "<div class=scroller>A<br>B<br>C<p>One</p><p class=raised>Two</p></div>",
    ),
    "under a clear sticky row": (
        "overlap",
        "<div class=scroller>One<br>Two<br>Three<p class=sticky>Row</p></div>",
    ),
    "in a dialog": ("overlap", "<dialog><p>One</p><p class=raised>Two</p></dialog>"),
    "half a line": ("cut", "<p class=low>One<br>Two</p>"),
    "a whole line": ("cut", "<p class=low>One<br><br>Two</p>"),
    "before a scroller's start": ("cut", "<p class=scroller style='text-indent: -9px'>One</p>"),
    "by a chart's edge": ("cut", chart((-8, "1,000"))),
    "by the frame": ("cut", "<p style='position: fixed; bottom: -12px'>More games</p>"),
    "labels": ("run together", chart((0, "11"), (20, "12+"))),
    "a lone number": ("scrap", "<p class=narrow>The score: 0</p>"),
    "a lone mark": ("scrap", "<p class=narrow>Exactly <b class=tile>O</b>!</p>"),
    "a plural's letter": ("scrap", "<p class=narrow>Has two <b class=tile>O</b>s in it</p>"),
    "a flex item": (
        "scrap",
        "<p class=narrow style='display: flex; flex-wrap: wrap'><b>The score:</b><b>10</b></p>",
    ),
}
CLEAN = {
    "tight lines": "<p style='line-height: 13px'>ONE<br><b>TWO</b></p>",
    "hidden": "<p>One</p><p class=raised style='opacity: 0'>Two</p>",
    "for screen readers": "<p style='width: 1px; height: 1px; overflow: hidden'>One</p><p>Two</p>",
    "behind a dialog": "<p>One</p><p class=raised>Two</p><dialog>Three</dialog>",
    "scrolled away": "<p class=scroller>One<br>Two<br>Three</p><p>Four</p>",
    "under an opaque sticky row": """<div class=scroller>One<br>Two<br>Three
        <p class=sticky style='background: white'>Row</p></div>""",
    "labels": chart((0, "11"), (30, "12+")),
    "a wrap and a break": "<p class=narrow>The score is 0<br>1</p>",
    "a tile, which is a word": "<p class=narrow>It must be <b class=tile>O</b>.</p>",
}


@pytest.fixture
def page_with(chromium):
    with chromium.new_context(viewport={"width": 320, "height": 240}) as context:

        def show(html):
            page = context.new_page()
            page.set_content(STYLE + html)
            page.evaluate("document.querySelector('dialog')?.showModal()")
            return page

        yield show


def kinds(faults):
    return {fault.partition(":")[0] for fault in faults}


@pytest.mark.parametrize("name", FAULTY)
def test_a_fault_is_found(page_with, name):
    kind, html = FAULTY[name]
    assert kinds(layout_faults(page_with(html))) == {kind}


@pytest.mark.parametrize("name", CLEAN)
def test_a_clean_page_passes(page_with, name):
    assert layout_faults(page_with(CLEAN[name])) == []


@pytest.mark.parametrize("enlarged_faults", [large_text_faults, larger_font_faults])
@pytest.mark.parametrize(
    ("style", "expected"),
    [
        ("height: 2rem", set()),
        ("height: calc(72px - 2rem)", {"smaller by 20%"}),
        ("height: 2rem; font-size: calc(36px - 1rem)", {"smaller by 20%"}),
    ],
)
def test_what_shrinks_as_the_text_grows_is_found(page_with, enlarged_faults, style, expected):
    setting = "<style>[data-text=large] { font-size: 125% }</style>"
    page = page_with(f"{setting}<li style='{style}'>1234</li>")
    assert kinds(enlarged_faults(page)) == expected
