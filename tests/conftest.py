import shutil

import pytest


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or pytest.skip("no chromium on PATH")
    with (
        pytest.importorskip("playwright.sync_api").sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=path) as browser,
    ):
        yield browser
