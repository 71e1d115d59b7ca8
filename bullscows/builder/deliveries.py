"""The three deliveries, as file names and contents."""

import json
import re
import zipfile
from itertools import chain
from pathlib import Path, PurePosixPath

from bullscows.builder.archives import Files, fingerprint, gzipped, read_tree, write_tree, zipped
from bullscows.builder.node import COMPACT_JSX, bundle, esbuild_job
from bullscows.builder.options import Locales, Options, read_locales
from bullscows.builder.page import payload, render, to_base64
from bullscows.builder.paths import WEB
from bullscows.builder.runtime import Part, make_parts, versions
from bullscows.builder.summary import COVER, OWN_MESSAGES, head_tags, plain_rules

PAPER = "#efe7d3"
# The board's size budget has room for two languages. The site fetches any other when it is chosen.
INLINE_LANGUAGES = ("en", "tr")
# What only the coach or a dialog says need not come with the first drawing.
LATER_MESSAGES = re.compile(
    r"(why|technique|fact|nudge|suggest|review|verdict|turn|lesson|print|paste|paper|help|stats"
    r"|settings|transfer|challenge|match|share|coach|menu|outcome|theme|notation|discard|give_up)"
    r"\.(?!title$|export$|send|hint$|costs$|facts$)"
    r"|rules\.(text|size)|daily\.(past_text|month|year)|licences\."
)
HASHED_NAME = re.compile(r"[\w-]+-[0-9a-f]{12}\.\w+")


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


def _manifest(icons: dict[str, str], brand: dict[str, str]) -> bytes:
    """Addresses in it are relative to assets/. The plus and minus keep to a mask's safe zone."""
    manifest = {
        "name": brand.get("game-title", "Bulls and Cows"),
        "short_name": brand.get("game-title", "Bulls & Cows"),
        "start_url": "../",
        "scope": "../",
        "display": "standalone",
        "background_color": brand.get("paper", PAPER),
        "theme_color": brand.get("paper", PAPER),
        "icons": [
            {
                "src": PurePosixPath(icons[f"icon-{size}.png"]).name,
                "sizes": f"{size}x{size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for size in (192, 512)
            for purpose in ("any", "maskable")
        ],
    }
    return json.dumps(manifest, indent=2).encode()


def _packed_json(value: object) -> bytes:
    """What web/src/runtime/texts.ts reads."""
    return gzipped(json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode())


def _split_locales(*, defer: bool) -> tuple[Locales, Files]:
    """The messages that are in the board, and by language those that it reads when it needs to."""
    inline, packed = {}, {}
    for code, everything in sorted(read_locales().items()):
        messages = {key: text for key, text in everything.items() if key not in OWN_MESSAGES}
        first = {
            key: text
            for key, text in messages.items()
            if code in INLINE_LANGUAGES and not (defer and LATER_MESSAGES.match(key))
        }
        # The clues must not change their notation when the language arrives.
        early = {key: messages[key] for key in ("language", "notation") if key in messages}
        inline[code] = first | {"language": code} | early
        if later := {key: text for key, text in messages.items() if key not in first}:
            packed[code] = _packed_json(later)
    return inline, packed


def message_table(locales: Locales) -> tuple[list[str], dict[str, list[object]]]:
    """The keys once, then each language's messages in their order: that packs smaller."""
    # A further language has only these, and its column ends after them.
    keys = list(dict.fromkeys(chain(("language", "path", "notation"), *locales.values())))
    return keys, {
        code: [messages.get(key) for key in keys[: 1 + max(map(keys.index, messages))]]
        for code, messages in locales.items()
    }


def _board(
    options: Options, parts: list[Part], locales: Locales, delivery: str, notices_path: str
) -> list[str]:
    """The board's script and its styles."""
    script = esbuild_job(
        "src/main.ts",
        options=options.for_board(),
        messages=message_table(locales),
        delivery=delivery,
        assets=[part.describe(fetched=delivery == "site") for part in parts],
        notices_path=notices_path,
    )
    return bundle(script | COMPACT_JSX, esbuild_job("styles/main.css"))


def build_site(options: Options) -> Files:
    parts = make_parts()
    files = {part.path: part.packed for part in parts}
    icons = {name: _add_asset(files, name, data) for name, data in read_tree(WEB / "icons").items()}
    manifest = _add_asset(files, "app.webmanifest", _manifest(icons, options.brand.for_board()))
    notices = _add_asset(files, "notices.bin", _packed_json(_notices()))
    locales, languages = _split_locales(defer=True)
    further: Files = {}
    for code, data in languages.items():
        among = files if code in INLINE_LANGUAGES else further
        locales[code]["path"] = _add_asset(among, f"{code}.bin", data)
    script, styles = _board(options, parts, locales, "site", notices)
    head = [
        *head_tags(options, read_locales(), has_cover=True),
        f'<link rel="manifest" href="{manifest}">',
        f'<link rel="icon" href="{icons["icon.svg"]}">',
        f'<link rel="apple-touch-icon" href="{icons["icon-192.png"]}">',
    ]
    body = [plain_rules(options, read_locales())]
    build_id = fingerprint(render(script, styles, head, body, own_origin=True))
    head.append(f'<meta name="bullscows-build" content="{build_id}">')
    lists = {"files": sorted(files), "optional_files": sorted(further)}
    (worker,) = bundle(esbuild_job("src/workers/service-worker.ts", id=build_id, **lists))
    return {
        **files,
        **further,
        "index.html": render(script, styles, head, body, own_origin=True),
        "service-worker.js": worker.encode(),
        COVER: (WEB / COVER).read_bytes(),
    }


def build_single_file(options: Options) -> bytes:
    # Every start unpacks these anew, so the small ones get gzip, which is much quicker.
    parts = make_parts(as_gzip=("library", "engine"))
    locales, languages = _split_locales(defer=False)
    for code in languages:
        locales[code]["path"] = code
    script, styles = _board(options, parts, locales, "file", "notices")
    icon = to_base64((WEB / "icons" / "icon.svg").read_bytes())
    head = [
        *head_tags(options, read_locales(), has_cover=False),
        f'<link rel="icon" href="data:image/svg+xml;base64,{icon}">',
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
        "embed.js": (WEB / "embed.js").read_bytes(),
        "portal-example.html": (WEB / "portal-example.html").read_bytes(),
    }


def write_files(files: Files, out: Path) -> None:
    """Writes a build. Of what is already in `out`, removes only an earlier build's assets."""
    write_tree(out, files)
    for path in (out / "site" / "assets").iterdir():
        if HASHED_NAME.fullmatch(path.name) and f"site/assets/{path.name}" not in files:
            path.unlink()
