import os
import shutil
from pathlib import Path

import pytest
from helpers import deal
from web_helpers import DESKTOP, PATIENCE, UNHURRIED, Server

CHROMIUM = os.environ.get("GOFISH_CHROMIUM") or next(
    filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))),
    None,
)
# The address bar's pop-ups cost more to start than our page does. Naming any feature
# replaces Playwright's own list, so the rest are those of its list that matter here.
UNWANTED = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,AimEnabled,"
    "DestroyProfileOnBrowserClose,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,"
    "LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,"
    "PaintHolding,Translate"
)
OFFLINE = [
    f"--disable-features={UNWANTED}",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Mark every test here that needs a browser or the built site as slow."""
    for item in items:
        is_here = item.path.parent == Path(__file__).parent
        if is_here and {"browser", "site"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("web")) as server:
        yield server


@pytest.fixture
def people(server):
    return server.seat_at(deal("AA2", "A3", pond="A222333"))


@pytest.fixture
def refused(server):
    """Check that a request gets this status and message, and changes nothing."""

    def check(status, message, request):
        before = server.everything()
        response = request()
        assert response.status_code == status
        assert message in response.json()["error"]
        assert server.everything() == before
        return response.json()

    return check


# Playwright's event loop must be gone before other modules start their own.
@pytest.fixture(scope="module")
def browser():
    if CHROMIUM is None:
        pytest.skip("needs chromium on PATH, or GOFISH_CHROMIUM set to it")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)


@pytest.fixture
def visit(browser, server):
    """Open a link in a browser of its own, or in a window `beside` another page.

    A script error fails the test.
    """
    contexts, errors = [], []

    def visit(token="", *, speed="0", beside=None, before=None, **options):
        if beside is None:
            contexts.append(browser.new_context(**DESKTOP | {"locale": "en"} | options))
        page = (beside.context if beside else contexts[-1]).new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", lambda error: errors.append(error))
        page.add_init_script(f"localStorage.speed ??= '{speed}'")
        page.add_init_script(UNHURRIED)
        if before:
            before(page)
        page.goto(f"{server.url}#{token}" if token else server.url)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert not errors
