"""A build's cover and icons: stock, drawn in a brand's colours, or a host's own."""

import pytest

from bullscows.builder import BuildError, Options
from bullscows.builder.brand import Brand
from bullscows.builder.pictures import png_size

STOCK = Options().pictures()
SQUARE = STOCK.icons["icon-512.png"]


def test_a_brand_s_colours_give_it_pictures_of_its_own():
    cover, icons = Options(brand=Brand(accent="#0b6b74", paper="#fff1e5")).pictures()
    assert icons.keys() == STOCK.icons.keys()
    drawn = [cover, icons["icon-192.png"], icons["icon-512.png"]]
    assert list(map(png_size, drawn)) == [(1200, 630), (192, 192), (512, 512)]
    assert all(bytes.fromhex("0b6b74fff1e5") in picture for picture in drawn)


def test_a_host_s_own_title_has_no_bull_or_cow():
    cover, icons = Options(brand=Brand(title="Number Safe")).pictures()
    assert cover != STOCK.cover
    assert not set(icons.values()) & set(STOCK.icons.values())


def test_a_host_s_own_files_win():
    cover, icons = Options(brand=Brand(accent="#0b6b74"), cover=SQUARE, icon=SQUARE).pictures()
    assert cover == icons["icon-192.png"] == SQUARE
    assert Options(icon=SQUARE).pictures().cover == STOCK.cover


@pytest.mark.parametrize(
    ("given", "problem"),
    [
        ({"cover": b""}, "cover is not a PNG"),
        ({"icon": b"\xff\xd8\xff\xe0JFIF"}, "icon is not a PNG"),
        ({"icon": SQUARE[:900]}, "icon is cut short"),
        ({"icon": STOCK.cover}, "must be square, and is 1200 by 630"),
    ],
    ids=["empty", "jpeg", "cut", "wide"],
)
def test_a_wrong_file_stops_the_build_and_the_cause_is_named(given, problem):
    with pytest.raises(BuildError, match=problem):
        Options(**given)
