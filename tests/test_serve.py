"""`bullscows` never shares a port, and gets its own back after a restart."""

import socket
import sys
import threading

import pytest

from bullscows.cli import serve


@pytest.fixture(params=["this system", "as on Windows"])
def taken_port(request, monkeypatch):
    """A port on which another copy of the game listens."""
    if request.param == "as on Windows" and sys.platform != "win32":
        monkeypatch.setattr(sys, "platform", "win32")
        # SO_REUSEPORT does here what SO_REUSEADDR does there: it lets two listeners share a port.
        monkeypatch.setattr(socket, "SO_REUSEADDR", socket.SO_REUSEPORT)
    with serve.make_server({}, 0) as other:
        yield other.server_port


def test_a_chosen_port_that_is_taken_is_refused(taken_port):
    with pytest.raises(OSError, match=f"Cannot use port {taken_port}"):
        serve._listen({}, taken_port).server_close()


def test_the_usual_port_gives_way_to_a_free_one(taken_port, monkeypatch, capsys):
    monkeypatch.setattr(serve, "USUAL_PORT", taken_port)
    with serve._listen({}, None) as server:
        assert server.server_port != taken_port
    assert f"Port {taken_port} is taken" in capsys.readouterr().out


def test_a_restart_gets_the_same_port():
    with serve.make_server({"index.html": b"game"}, 0) as server:
        port = server.server_port
        threading.Thread(target=server.handle_request, daemon=True).start()
        with socket.create_connection((serve.LOOPBACK, port), timeout=30) as client:
            client.sendall(b"GET / HTTP/1.0\r\n\r\n")
            # Reading to the end makes the server close first, which leaves its port in TIME_WAIT.
            with client.makefile("rb") as reply:
                assert reply.read().endswith(b"game")
    with serve.make_server({}, port) as restarted:
        assert restarted.server_port == port
