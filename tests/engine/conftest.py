import pytest
from hypothesis import HealthCheck, settings

from bullscows.bridge import handle
from tests.tour import Client

pytest.register_assert_rewrite("tests.plain_arguments", "tests.engine.as_released")

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def client():
    return Client(handle)
