"""`bullscows` with no command: builds the site in memory and serves it on loopback."""

import argparse
import sys
import threading
import webbrowser
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath

from bullscows.builder import Options, build_site

LOOPBACK = "127.0.0.1"
# Fixed, because a browser keeps saved games apart by port.
USUAL_PORT = 4096
# Not the mimetypes module: on Windows it reads the registry, which often has .js wrong.
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}


def content_type(name: str) -> str:
    return CONTENT_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")


class _Server(ThreadingHTTPServer):
    """Refuses a port on which another server listens."""

    def server_bind(self) -> None:
        # Elsewhere SO_REUSEADDR only allows a quick restart. On Windows it shares a taken port.
        self.allow_reuse_address = sys.platform != "win32"
        self.allow_reuse_port = False
        super().server_bind()


def make_server(files: Mapping[str, bytes], port: int) -> ThreadingHTTPServer:
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = self.path.partition("?")[0].removeprefix("/") or "index.html"
            if name not in files:
                self.send_error(HTTPStatus.NOT_FOUND)
                return
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", content_type(name))
            self.send_header("Content-Length", str(len(files[name])))
            self.send_header("Cache-Control", "no-cache")
            with suppress(ConnectionError):
                self.end_headers()
                if self.command == "GET":
                    self.wfile.write(files[name])

        def do_HEAD(self) -> None:
            self.do_GET()

        def log_message(self, format: str, *args: object) -> None:
            """A player has no use for a log of requests."""

    return _Server((LOOPBACK, port), Handler)


def _listen(files: Mapping[str, bytes], port: int | None) -> ThreadingHTTPServer:
    try:
        return make_server(files, USUAL_PORT if port is None else port)
    except OSError as error:
        if port is not None:
            problem = f"Cannot use port {port} ({error.strerror}). Choose another with --port."
            raise OSError(problem) from None
    print(f"Port {USUAL_PORT} is taken, so games saved there will not show this time.")
    return make_server(files, 0)


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--port", type=_port, metavar="N", help=f"the port ({USUAL_PORT}); 0 takes any free one")
    add("--no-open", action="store_true", help="print the address without opening a browser")


def run(args: argparse.Namespace) -> int:
    with _listen(build_site(Options()), args.port) as server, suppress(KeyboardInterrupt):
        address = f"http://{LOOPBACK}:{server.server_port}/"
        print(f"Bulls and Cows is at {address} (Ctrl+C stops it)", flush=True)
        if not args.no_open:
            # A text browser would not return until it had been served.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        server.serve_forever()
    return 0
