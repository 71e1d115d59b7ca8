"""The manifest, by which a browser installs the site as an app."""

import json

from bullscows.builder.archives import Files
from bullscows.builder.messages import titles
from bullscows.builder.options import Locales, Options
from bullscows.builder.pictures import ICON_SIZES, png_size
from bullscows.builder.summary import site_address

#: Not named by its hash, since an installed app looks for its updates at the address that it had.
MANIFEST = "app.webmanifest"
PAPER = "#efe7d3"


def _names(options: Options, locales: Locales) -> dict[str, object]:
    """A browser that knows `name_localized` takes its user's language, and others the build's."""
    language = options.language or "en"
    if options.brand.title:
        return {"lang": language, "name": options.brand.title}
    names = titles(locales)
    # A home screen would cut the English one short.
    short_names = names | {"en": "Bulls & Cows"}
    return {
        "lang": language,
        "name": names.get(language, names["en"]),
        "name_localized": names,
        "short_name": short_names.get(language, short_names["en"]),
        "short_name_localized": short_names,
    }


def _identity(public_url: str | None) -> dict[str, str]:
    """Without an `id`, an app is known by its `start_url`, so installed ones have that identity.

    A relative `id` counts from the origin, and so cannot say "this folder". It takes the address.
    """
    return {"id": site_address(public_url)} if public_url else {}


def manifest(options: Options, locales: Locales, paths: dict[str, str], icons: Files) -> bytes:
    """`paths` says where each of the `icons` is. They are drawn to survive a round crop."""
    paper = options.brand.for_board().get("paper", PAPER)
    members = {
        **_identity(options.public_url),
        **_names(options, locales),
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": paper,
        "theme_color": paper,
        "icons": [
            {
                "src": paths[f"icon-{size}.png"],
                "sizes": "{}x{}".format(*png_size(icons[f"icon-{size}.png"])),
                "type": "image/png",
                "purpose": purpose,
            }
            for size in ICON_SIZES
            for purpose in ("any", "maskable")
        ],
    }
    return json.dumps(members, ensure_ascii=False).encode()
