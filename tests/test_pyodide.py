"""examples/browser, once it is built, gives hints under Pyodide, also after its file server has gone."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

import sudokit
from support import ROOT

EXAMPLE = ROOT / "examples" / "browser"


@pytest.mark.skipif(not (EXAMPLE / "sudokit.zip").exists(), reason="the example is not built")
def test_the_page_gives_the_hint_of_the_installed_package(browser):
    from playwright.sync_api import expect

    page = browser.new_page()
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=EXAMPLE)) as files:
        threading.Thread(target=files.serve_forever).start()
        try:
            page.goto(f"http://127.0.0.1:{files.server_port}")
            position = page.input_value("[name=puzzle]"), page.input_value("[name=state]")
            page.click("text=Where?")
            expect(page.locator("#text")).to_have_text(sudokit.hint(*position, 1).text, timeout=120_000)
        finally:
            files.shutdown()
    page.click("text=The answer")
    expect(page.locator("#text")).to_have_text(sudokit.hint(*position).text)
    expect(page.locator("#picture svg")).to_be_visible()
    page.fill("[name=puzzle]", "123")
    page.click("text=Where?")
    expect(page.locator("#text")).to_contain_text("cells")
