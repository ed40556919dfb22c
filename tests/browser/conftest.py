"""Fixtures for browser tests, which all run on the built site under a sub-path.

`app` is the usual one: a tablet-sized page with Python ready. `page` is the same before it has gone anywhere.
To let service workers run: `@pytest.mark.browser_context_args(service_workers="allow")`.
"""

import os

import pytest
from playwright.sync_api import expect

from margins import site as sites
from scripts.browsers import system_chromium
from tests.support.browser import PATIENCE_MS, TABLET, visit, watch_for_faults
from tests.support.fonts import write_font_config
from tests.support.hosting import Host

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session", autouse=True)
def locked_fonts(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FONTCONFIG_FILE", str(write_font_config(tmp_path_factory.mktemp("fonts"))))
        yield


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, locked_fonts):
    return browser_type_launch_args | {"executable_path": system_chromium(), "env": dict(os.environ)}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    return browser_context_args | {"viewport": TABLET, "service_workers": "block"}


@pytest.fixture
def context(context):
    context.set_default_navigation_timeout(PATIENCE_MS)
    return context


@pytest.fixture(scope="session")
def site():
    """The built site: each file's content by its path."""
    return sites.current()


@pytest.fixture(scope="session")
def site_dir(site, tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    sites.write(site, folder)
    return folder


@pytest.fixture(scope="session")
def site_url(site):
    shared = Host(site)
    yield shared.url
    shared.stop()


@pytest.fixture
def host(site):
    """A server of the test's own, with `url`, `stop()` and `deploy(site)`."""
    own = Host(site)
    yield own
    own.stop()


@pytest.fixture
def faults(context, request):
    """Fails the test on a page error, a policy violation or a request to another origin.

    A test that causes one on purpose checks this list and then clears it.
    """
    own_host = "host" in request.fixturenames
    url = request.getfixturevalue("host").url if own_host else request.getfixturevalue("site_url")
    found = watch_for_faults(context, url)
    yield found
    assert found == []


@pytest.fixture
def app(page, site_url, faults, request):
    """Margins, opened and ready: from `host` if the test asks for that too."""
    return visit(page, request.getfixturevalue("host").url if "host" in request.fixturenames else site_url)
