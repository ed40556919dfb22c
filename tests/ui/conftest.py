import pytest

from ui.screens.odds.jobs import JOBS


@pytest.fixture(autouse=True)
def clear_jobs():
    JOBS.__init__()
