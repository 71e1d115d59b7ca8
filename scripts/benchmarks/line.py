"""A slow line before a host. Unlike Chromium's throttle, it keeps its rate on a busy machine."""

import threading
import time
from collections.abc import Iterable, Iterator

from tooling.host import Reply

SLICE_BYTES = 2**13


class Line:
    """Every reply begins a round trip late, and those in flight share the rate equally."""

    def __init__(self, bits_per_second: float, round_trip_seconds: float) -> None:
        self._seconds_per_byte = 8 / bits_per_second
        self._round_trip = round_trip_seconds
        self._busy_until = 0.0
        self._lock = threading.Lock()

    def carry(self, name: str, reply: Reply) -> None:
        """For `Host.alter`."""
        time.sleep(self._round_trip)
        reply.chunks = self._paced(reply.chunks, time.monotonic())

    def _paced(self, chunks: Iterable[bytes], begun: float) -> Iterator[bytes]:
        body = b"".join(chunks)
        for start in range(0, len(body), SLICE_BYTES):
            piece = body[start : start + SLICE_BYTES]
            with self._lock:
                due = max(self._busy_until, begun) + len(piece) * self._seconds_per_byte
                self._busy_until = due
            time.sleep(max(0, due - time.monotonic()))
            yield piece
