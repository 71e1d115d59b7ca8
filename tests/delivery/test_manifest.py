"""The site as an installed app: who it is, where it looks for updates, and what it is called."""

import json
import re

import pytest

from bullscows.builder import Options, build_site
from bullscows.builder.brand import Brand
from bullscows.builder.manifest import manifest
from bullscows.builder.options import read_locales
from tests.messages import LOCALES, say


def members(**options):
    icons = Options().pictures().icons
    return json.loads(manifest(Options(**options), read_locales(), {n: n for n in icons}, icons))


def test_the_manifest_keeps_its_address_when_what_it_says_changes(dist):
    plain = (dist / "site" / "index.html").read_bytes()
    branded = build_site(Options(brand=Brand(title="Pegs")))
    for page in (plain, branded["index.html"]):
        assert re.findall(rb'rel="manifest" href="(.*?)"', page) == [b"app.webmanifest"]
    assert json.loads(branded["app.webmanifest"])["name"] == "Pegs"


@pytest.mark.whole_chromium
def test_an_app_keeps_the_identity_that_it_had_without_an_id(visit, site):
    def identity():
        page = visit(url=site.url, wait=False).page
        found = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert found["errors"] == []
        return found["manifest"]["id"]

    assert identity() == site.url
    for address in (site.url, site.url[:-1], f"{site.url}index.html?lang=tr"):
        with_id = members(public_url=address)
        assert with_id["id"] == site.url
        site.files["app.webmanifest"] = json.dumps(with_id).encode()
    assert identity() == site.url


def test_an_app_is_named_in_the_build_s_language_and_in_its_user_s():
    turkish = members(language="tr")
    assert [turkish[key] for key in ("lang", "name", "short_name")] == ["tr", *["Sayı Bulmaca"] * 2]
    assert members()["name_localized"] == {code: say(code, "title") for code in LOCALES}
    assert "name_localized" not in members(brand=Brand(title="Pegs"))
