import pytest

from ui.odds.desk import DESK


@pytest.fixture(autouse=True)
def clear_desk():
    DESK.__init__()
