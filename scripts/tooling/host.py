"""A static web host on loopback that logs what it sends and can be told to misbehave."""

import threading
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Self

from bullscows.cli.serve import LOOPBACK, content_type

SUB_PATH = "/puzzles/bulls/"


@dataclass
class Reply:
    status: int
    chunks: Iterable[bytes]
    headers: dict[str, str] = field(default_factory=dict)


class Host:
    """Serves `files` under SUB_PATH, uncompressed and with no caching or CORS headers.

    `alter` may change any reply before it is sent, and `files` may be replaced to deploy anew.
    """

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = dict(files)
        self.alter: Callable[[str, Reply], None] = lambda name, reply: None
        self.log: list[tuple[str, int]] = []
        host = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self) -> None:
                with suppress(ConnectionError):
                    host._answer(self)

            def log_message(self, format: str, *args: object) -> None:
                """Host.log has it."""

        self._server = ThreadingHTTPServer((LOOPBACK, 0), Handler)
        self.url = f"http://{LOOPBACK}:{self._server.server_port}{SUB_PATH}"

    def _answer(self, request: BaseHTTPRequestHandler) -> None:
        name = request.path.partition("?")[0].removeprefix(SUB_PATH) or "index.html"
        body = self.files.get(name, b"")
        headers = {"Content-Type": content_type(name), "Content-Length": str(len(body))}
        reply = Reply(200 if name in self.files else 404, [body], headers)
        self.alter(name, reply)
        self.log.append((name, len(body)))
        request.send_response(reply.status)
        for header, value in reply.headers.items():
            request.send_header(header, value)
        request.end_headers()
        for chunk in reply.chunks:
            request.wfile.write(chunk)

    def close(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        threading.Thread(target=self._server.serve_forever, args=[0.05], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
