"""The three deliveries, as file names and contents."""

import json
import re
import zipfile
from pathlib import Path, PurePosixPath

from bullscows.builder.archives import Files, fingerprint, gzipped, write_tree, zipped
from bullscows.builder.manifest import MANIFEST, manifest
from bullscows.builder.messages import board_constants, parse
from bullscows.builder.node import bundle, esbuild_job
from bullscows.builder.options import Options, read_locales
from bullscows.builder.page import block, payload, render, to_base64
from bullscows.builder.paths import WEB
from bullscows.builder.pictures import ICON_SIZES
from bullscows.builder.portals import example_portal, portal_zips
from bullscows.builder.runtime import Part, make_parts, versions
from bullscows.builder.summary import COVER, head_tags, plain_rules

HASHED_NAME = re.compile(r"[\w-]+-[0-9a-f]{12}\.\w+")
#: A larger icon, which only a host's own can be, would hold up the board if the page carried it.
INLINE_ICON_BYTES = 4096


def _notices() -> str:
    paths = [*sorted((WEB / "licences").glob("*.txt")), *(WEB / "fonts").glob("OFL.txt")]
    text = f"\n\n{'=' * 72}\n\n".join(path.read_text(encoding="utf-8").strip() for path in paths)
    for name, version in versions().items():
        text = text.replace(f"{{{name}}}", version)
    return text + "\n"


def _add_asset(files: Files, name: str, data: bytes) -> str:
    """Files `data` under a name that carries its hash, and returns that path."""
    plain = PurePosixPath(name)
    path = f"assets/{plain.stem}-{fingerprint(data)}{plain.suffix}"
    files[path] = data
    return path


def _inline_icon(svg: bytes) -> str:
    return f"data:image/svg+xml;base64,{to_base64(svg)}"


def _tab_icon(files: Files, svg: bytes) -> str:
    """The icon's address. It is inline if small, since a file would be fetched twice."""
    if len(svg) <= INLINE_ICON_BYTES:
        return _inline_icon(svg)
    return _add_asset(files, "icon.svg", svg)


def _packed_json(value: object) -> bytes:
    """What web/src/runtime/texts.ts reads."""
    return gzipped(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode())


def _languages() -> tuple[str, Files]:
    """English as a block for the page's head, and the other languages packed, by their codes."""
    parsed = parse(read_locales())
    packed = {code: _packed_json(parsed[code]) for code in sorted(parsed)}
    english = packed.pop("en")
    return block("en", english), packed


def _board(
    options: Options,
    parts: list[Part],
    language_paths: dict[str, str],
    delivery: str,
    notices_path: str,
) -> list[str]:
    """The board's script and its styles."""
    script = esbuild_job(
        "src/main.ts",
        options=options.for_board(),
        delivery=delivery,
        assets=[part.describe(fetched=delivery == "site") for part in parts],
        notices_path=notices_path,
        **board_constants(read_locales(), language_paths),
    )
    return bundle(script, esbuild_job("styles/main.css"))


def build_site(options: Options) -> Files:
    parts = make_parts()
    files = {part.path: part.packed for part in parts}
    art = options.pictures()
    pngs = [f"icon-{size}.png" for size in ICON_SIZES]
    icons = {name: _add_asset(files, name, art.icons[name]) for name in pngs}
    tab_icon = _tab_icon(files, art.icons["icon.svg"])
    notices = _add_asset(files, "notices.bin", _packed_json(_notices()))
    english, languages = _languages()
    language_files: Files = {}
    paths = {
        code: _add_asset(language_files, f"{code}.bin", data) for code, data in languages.items()
    }
    script, styles = _board(options, parts, paths, "site", notices)
    head = [
        *head_tags(options, read_locales(), has_cover=True),
        f'<link rel="manifest" href="{MANIFEST}">',
        f'<link rel="icon" href="{tab_icon}">',
        f'<link rel="apple-touch-icon" href="{icons["icon-192.png"]}">',
        english,
    ]
    body = [plain_rules(options, read_locales())]
    build_id = fingerprint(render(script, styles, head, body, own_origin=True))
    head.append(f'<meta name="bullscows-build" content="{build_id}">')
    page = render(script, styles, head, body, own_origin=True)
    packed_page: Files = {}
    names = {
        "files": sorted(files),
        "optional_files": sorted(language_files),
        "packed_page": _add_asset(packed_page, "page.bin", gzipped(page)),
    }
    (worker,) = bundle(esbuild_job("src/workers/service-worker.ts", id=build_id, **names))
    return {
        **files,
        **language_files,
        **packed_page,
        "index.html": page,
        "service-worker.js": worker.encode(),
        MANIFEST: manifest(options, read_locales(), icons, art.icons),
        COVER: art.cover,
    }


def build_single_file(options: Options) -> bytes:
    # Every start unpacks these anew, so the small ones get gzip, which is much quicker.
    parts = make_parts(as_gzip=("library", "engine"))
    english, languages = _languages()
    paths = {code: code for code in languages}
    script, styles = _board(options, parts, paths, "file", "notices")
    icon = _inline_icon(options.pictures().icons["icon.svg"])
    head = [
        *head_tags(options, read_locales(), has_cover=False),
        f'<link rel="icon" href="{icon}">',
        english,
    ]
    body = [
        plain_rules(options, read_locales()),
        *payload(languages, parts, {"notices": _packed_json(_notices())}),
    ]
    return render(script, styles, head, body, own_origin=False)


def build_all(options: Options) -> Files:
    site = {f"site/{name}": data for name, data in build_site(options).items()}
    single_file = build_single_file(options)
    return site | {
        "bullscows.html": single_file,
        "bullscows-portal.zip": zipped({"index.html": single_file}, zipfile.ZIP_DEFLATED),
        **portal_zips(single_file, options.namespace),
        "embed.js": (WEB / "embed.js").read_bytes(),
        "portal-example.html": example_portal(read_locales()),
    }


def write_files(files: Files, out: Path) -> None:
    """Writes a build. Of what is already in `out`, removes only an earlier build's assets."""
    write_tree(out, files)
    for path in (out / "site" / "assets").iterdir():
        if HASHED_NAME.fullmatch(path.name) and f"site/assets/{path.name}" not in files:
            path.unlink()
