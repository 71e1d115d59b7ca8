"""What the page says to chats, search engines and readers who run no script."""

import struct
import zipfile
from html.parser import HTMLParser

import pytest
from playwright.sync_api import expect

from bullscows.builder import Options, build_site
from bullscows.builder.summary import cover_address
from tests.board import LOCALES

# Every frame that could be painted while the page arrives.
WATCH_RULES = """window.rulesShown = false;
new MutationObserver(() => {
  rulesShown ||= document.querySelector("body > article")?.offsetHeight > 0;
}).observe(document, { subtree: true, childList: true });"""


def tags_of(page):
    """The values of the head's tags, as a crawler reads them."""
    found = {}

    class Crawler(HTMLParser):
        def handle_starttag(self, tag, attributes):
            given = dict(attributes)
            name = given.get("property") or given.get("name") or given.get("rel")
            found[name] = given.get("content") or given.get("href")

    Crawler().feed(page.decode())
    return found


def test_a_link_unfolds_with_a_title_a_description_and_the_cover():
    address = 'https://example.org/bulls/?from="chat"&x=1'
    site = build_site(Options(language="tr", public_url=f"{address}#top"))
    tags = tags_of(site["index.html"])
    assert tags["og:title"] == "Sayı Bulmaca"
    assert tags["og:description"] == tags["description"] == LOCALES["tr"]["description"]
    assert tags["canonical"] == tags["og:url"] == address
    assert tags["og:image"] == "https://example.org/bulls/cover.png"
    size = struct.unpack(">II", site["cover.png"][16:24])
    assert size == (int(tags["og:image:width"]), int(tags["og:image:height"]))


def test_no_address_is_claimed_unless_one_is_known(dist):
    site, file = (tags_of((dist / n).read_bytes()) for n in ("site/index.html", "bullscows.html"))
    assert (site.keys() | file.keys()) & {"canonical", "og:url"} == set()
    assert (site["og:image"], file.get("og:image")) == ("cover.png", None)


def test_every_page_carries_its_icon_so_that_no_browser_asks_for_one(dist):
    pages = {path.name: path.read_bytes() for path in dist.rglob("*.html")}
    for path in dist.glob("*.zip"):
        with zipfile.ZipFile(path) as archive:
            pages[path.name] = archive.read("index.html")
    assert len(pages) == 6
    icons = {name: tags_of(page).get("icon", "") for name, page in pages.items()}
    assert [name for name, icon in icons.items() if not icon.startswith("data:")] == []


def test_a_host_s_large_icon_stays_out_of_the_page(dist):
    site = build_site(Options(icon=Options().pictures().icons["icon-512.png"] + bytes(50_000)))
    icon = tags_of(site["index.html"])["icon"]
    assert (icon in site, icon.encode() in site["service-worker.js"]) == (True, True)
    assert len(site["index.html"]) <= (dist / "site/index.html").stat().st_size


@pytest.mark.parametrize("path", ["/v1.2", "/v1.2/", "/v1.2/index.html", "/v1.2/?lang=tr#a"])
def test_the_cover_is_beside_the_page(path):
    assert cover_address(f"https://example.org{path}") == "https://example.org/v1.2/cover.png"


def test_the_rules_show_without_javascript_and_never_beside_the_board(visit):
    plain = visit(java_script_enabled=False, wait=False)
    usual = f"{plain.t('rules.different')}, {plain.t('zero.later')}"
    rules = plain.t("help.rules", count=4, rules=usual, plus="+1", minus="−1")
    assert rules in plain.find("body").inner_text()
    board = visit(before=lambda page: page.add_init_script(WATCH_RULES), wait=False)
    expect(board.find("body > article")).to_contain_text(rules)
    assert board.page.evaluate("rulesShown") is False


@pytest.mark.parametrize("page", ["site/index.html", "bullscows.html"])
def test_dark_reader_is_told_to_leave_our_colours_alone(dist, page):
    head, _, _ = (dist / page).read_bytes().partition(b"</head>")
    assert b'<meta name="darkreader-lock">' in head
