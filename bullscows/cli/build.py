"""`bullscows build`."""

import argparse
from pathlib import Path

from bullscows.builder import Options, build_all, write_files
from bullscows.builder.brand import Brand
from bullscows.core.rules import LENGTHS
from bullscows.game.declaration import HOST_MODES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out", type=Path, default=Path("dist"), metavar="DIR", help="where to write (dist)")
    add("--language", metavar="CODE", help="the default language (else the browser's)")
    add("--theme", metavar="light|dark", help="the default theme (else the system's)")
    add("--namespace", default="", metavar="NAME", help="keep saves apart from other copies'")
    add("--no-links", action="store_true", help="hide every link that leaves the game")
    add(
        "--other-game",
        nargs=2,
        action="append",
        default=[],
        metavar=("NAME", "URL"),
        help="suggest another game; may be repeated",
    )
    add("--public-url", metavar="URL", help="the address that challenge links point to")
    add("--no-paper-helper", action="store_true", help="leave out the helper for games on paper")
    add("--title", metavar="TEXT", help="the game's name, in every language")
    add("--cover", type=Path, metavar="PNG", help="the picture that chats show for a link")
    add("--icon", type=Path, metavar="PNG", help="a square icon, best 512 pixels wide")
    for flag, meaning in [
        ("--accent", "the colour of the title, the main buttons and links"),
        ("--paper", "the colour of the paper"),
        ("--dark-accent", "the accent of the dark theme (else a lighter --accent)"),
        ("--dark-paper", "the paper of the dark theme"),
    ]:
        add(flag, metavar="#RRGGBB", help=meaning)
    offers = {"modes": HOST_MODES, "games": ("digits", "colors"), "lengths": LENGTHS}
    for name, known in offers.items():
        add(f"--{name}", metavar="LIST", help=f"offer only some of {','.join(map(str, known))}")


def run(args: argparse.Namespace) -> int:
    options = Options(
        language=args.language,
        theme=args.theme,
        namespace=args.namespace,
        links=not args.no_links,
        other_games=tuple((name, url) for name, url in args.other_game),
        public_url=args.public_url,
        paper_helper=not args.no_paper_helper,
        cover=args.cover and args.cover.read_bytes(),
        icon=args.icon and args.icon.read_bytes(),
        brand=Brand(
            title=args.title,
            accent=args.accent,
            paper=args.paper,
            dark_accent=args.dark_accent,
            dark_paper=args.dark_paper,
            modes=args.modes,
            games=args.games,
            lengths=args.lengths,
        ),
    )
    files = build_all(options)
    write_files(files, args.out)
    for name in sorted({name.partition("/")[0] for name in files}):
        print(f"Wrote {args.out / name}")
    return 0
