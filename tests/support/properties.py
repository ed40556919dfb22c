"""Property tests with a short form for the quick run, and a long one for the full run."""

import pytest
from hypothesis import HealthCheck, given, settings


def for_any(*strategies, quick, full):
    """Try a property on `quick` seeded examples, and in a test marked slow on `full` of them."""

    def as_test(holds):
        @pytest.mark.parametrize("examples", [quick, pytest.param(full, marks=pytest.mark.slow)])
        def test(examples):
            seeded = settings(
                derandomize=True,
                deadline=None,
                max_examples=examples,
                suppress_health_check=list(HealthCheck),
            )
            seeded(given(*strategies)(holds))()

        return test

    return as_test
