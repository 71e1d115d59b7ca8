"""What the page says without its script: to chats that unfold a link, to search engines, and to
readers who have no JavaScript."""

from functools import partial
from html import escape
from urllib.parse import urljoin, urlsplit

from bullscows.builder.messages import Phrase, formatted, phrase
from bullscows.builder.options import Locales, Options
from bullscows.builder.pictures import png_size

# Not named by its hash, so that a link shared before an update keeps its picture.
COVER = "cover.png"


def _phrase(options: Options, locales: Locales, key: str, /, **values: object) -> Phrase:
    """In the build's default language."""
    if key == "title" and options.brand.title:
        return phrase("{title}", title=options.brand.title)
    return phrase(locales[options.language or "en"].get(key) or locales["en"][key], **values)


def _as_html(options: Options, *phrases: Phrase) -> list[str]:
    return [escape(text) for text in formatted(options.language or "en", *phrases)]


def _meta(name: str, content: object) -> str:
    attribute = "property" if name.startswith("og:") else "name"
    return f'<meta {attribute}="{name}" content="{content}">'


def site_address(public_url: str) -> str:
    """The folder that the page is in."""
    address = urlsplit(public_url)
    # Hosts serve /bulls by redirecting to /bulls/.
    names_page = address.path.lower().endswith((".html", ".htm"))
    folder = address.path if names_page else f"{address.path.rstrip('/')}/"
    return urljoin(address._replace(path=folder).geturl(), ".")


def cover_address(public_url: str | None) -> str:
    """Beside the page. With no public address it is relative, which only some chats follow."""
    return site_address(public_url) + COVER if public_url else COVER


def head_tags(options: Options, locales: Locales, *, has_cover: bool) -> list[str]:
    said = partial(_phrase, options, locales)
    title, description = _as_html(options, said("title"), said("description"))
    tags = [
        f"<title>{title}</title>",
        _meta("description", description),
        _meta("og:description", description),
        _meta("og:title", title),
        _meta("og:type", "website"),
    ]
    if options.public_url:
        address = escape(options.public_url.partition("#")[0])
        tags += [_meta("og:url", address), f'<link rel="canonical" href="{address}">']
    if has_cover:
        width, height = png_size(options.pictures().cover)
        tags += [
            _meta("og:image", escape(cover_address(options.public_url))),
            _meta("og:image:width", width),
            _meta("og:image:height", height),
            _meta("twitter:card", "summary_large_image"),
        ]
    return tags


def plain_rules(options: Options, locales: Locales) -> str:
    """The start of the help, as HTML.

    It stands after the script, so a board that is drawn hides it before it can show.
    """
    said = partial(_phrase, options, locales)
    language = options.language or "en"
    notation = locales[language].get("notation", "signs")
    help_rules = said(
        "help.rules",
        count=4,
        rules=said("rules.of_digits", repeats=said("rules.different"), symbols=said("zero.later")),
        plus=said(f"clue.{notation}.plus", count=1),
        minus=said(f"clue.{notation}.minus", count=1),
    )
    title, heading, rules = _as_html(options, said("title"), said("help.title"), help_rules)
    return f'<article lang="{language}"><h2>{title}: {heading}</h2><p>{rules}</p></article>'
