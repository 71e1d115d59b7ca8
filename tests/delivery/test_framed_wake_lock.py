"""Keeping the screen awake from a frame, which needs its host's leave."""

import pytest

from tests.browser.test_wake_lock import STUB
from tests.delivery.portal import NO_ICON, tag
from tests.delivery.test_portals import pause

HELD = "() => locks.filter((lock) => !lock.released).length"


@pytest.mark.full
def test_the_tag_lets_its_frame_hold_the_lock_until_a_pause(host):
    board = host(tag(""), before=lambda page: page.add_init_script(STUB))
    frame = board.page.frames[1]
    assert frame.evaluate(HELD) == 1
    pause(board, True)
    assert frame.evaluate(HELD) == 0
    pause(board, False)
    assert frame.evaluate(HELD) == 1


@pytest.mark.full
def test_a_frame_without_leave_logs_no_error(host):
    frame = '<iframe src="bullscows.html" sandbox="allow-scripts" width=640 height=360></iframe>'
    board, logged = host(NO_ICON + frame, clicked=False), []
    board.page.on("console", lambda message: logged.append(message.type))
    board.tap("1")
    board.shows_entry("1")
    assert "error" not in logged
