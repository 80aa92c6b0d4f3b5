import os

import pytest
from helpers import THOROUGH
from hypothesis import HealthCheck, settings

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "thorough", settings.get_profile("quick"), derandomize=False, max_examples=3000
)
settings.load_profile("thorough" if THOROUGH else "quick")


def refuse_skip(report):
    """In CI every optional tool is installed, so a skip means a test went missing."""
    if report.skipped and os.environ.get("GOFISH_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"GOFISH_NO_SKIPS is set, but: {report.longrepr[-1]}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return refuse_skip((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return refuse_skip((yield))
