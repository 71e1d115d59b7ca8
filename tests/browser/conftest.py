import pytest
from tooling.host import Host

from bullscows.builder.archives import read_tree, unpacked


@pytest.fixture(scope="session")
def site_url(dist):
    """With the xz parts unpacked, which is quicker. tests/delivery serves them as built."""
    files = read_tree(dist / "site")
    plain = {name: unpacked(data) for name, data in files.items() if data.startswith(b"\xfd7zXZ")}
    with Host(files | plain) as host:
        yield host.url
