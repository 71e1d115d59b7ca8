import pytest
from tooling.host import Host

from bullscows.builder import Options, build_site, deliveries
from bullscows.builder.archives import read_tree, unpacked
from tests.stand_in import needs_pyodide, token_parts


@pytest.fixture(scope="session")
def site_with_pyodide(dist):
    """With the xz parts unpacked, which is quicker. tests/delivery serves them as built."""
    files = read_tree(dist / "site")
    plain = {name: unpacked(data) for name, data in files.items() if data.startswith(b"\xfd7zXZ")}
    with Host(files | plain) as host:
        yield host.url


@pytest.fixture(scope="session")
def site_for_the_stand_in():
    """The same board, spared the download of a Python that it would not start."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(deliveries, "make_parts", token_parts)
        files = build_site(Options())
    with Host(files) as host:
        yield host.url


@pytest.fixture
def site_url(request):
    site = "site_with_pyodide" if needs_pyodide(request.node) else "site_for_the_stand_in"
    return request.getfixturevalue(site)
