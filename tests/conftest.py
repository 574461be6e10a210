import os
import shutil
import signal

import pytest

# Playwright's name for each browser, its programs, and how to drive a stock build.
BROWSERS = {
    "chromium": (("chromium", "chromium-browser"), {}),
    "firefox": (("firefox-esr", "firefox"), {"channel": "moz-firefox"}),
}


def pytest_sessionstart():
    # A shell's background job inherits an ignored Ctrl-C, and would pass that on to the commands under test.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="module")
def browser():
    name = os.environ.get("SUDOKIT_TEST_BROWSER", "chromium")
    programs, options = BROWSERS[name]
    path = next(filter(None, map(shutil.which, programs)), None) or pytest.skip(f"no {name} on PATH")
    with (
        pytest.importorskip("playwright.sync_api").sync_playwright() as playwright,
        playwright[name].launch(executable_path=path, **options) as browser,
    ):
        yield browser
