"""The site behind a real nginx with HTTPS, set up as docs/site.md says."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import suppress

import pytest
from playwright.sync_api import expect

from support import ROOT, eventually
from support.browser import PHONE, Table, visiting
from support.site import PUZZLE, running_site

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
CERTIFY = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key.pem -out certificate.pem"
CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; events {{}}
http {{
    access_log off; {folders}
    server {{
        listen 127.0.0.1:{port} ssl; ssl_certificate certificate.pem; ssl_certificate_key key.pem;
        {location}
    }}
}}
"""


def is_listening(port):
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
        return True


@pytest.fixture
def behind_nginx(tmp_path):
    location = re.search(r"location / \{.*?\}", (ROOT / "docs" / "site.md").read_text("utf-8"), re.S)[0]
    subprocess.run(CERTIFY.split(), cwd=tmp_path, check=True, capture_output=True)
    with running_site(tmp_path, proxies=["127.0.0.1"]) as running:
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        (tmp_path / "nginx.conf").write_text(
            CONFIGURATION.format(
                port=port,
                location=location.replace("http://127.0.0.1:8000", running.address),
                folders="".join(
                    f"{use}_temp_path .;" for use in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
                ),
            )
        )
        with subprocess.Popen([NGINX, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"]) as nginx:
            try:
                eventually(lambda: is_listening(port))
                yield f"https://127.0.0.1:{port}", running.clock
            finally:
                nginx.terminate()


@pytest.mark.skipif(not NGINX, reason="no nginx on PATH")
def test_a_game_and_the_api_work_over_https(browser, behind_nginx):
    address, clock = behind_nginx
    with visiting(browser, address, "/#jigsaw/easy", PHONE, ignore_https_errors=True) as page:
        table = Table(page)
        assert [cookie["secure"] for cookie in page.context.cookies()] == [True, True]
        page.click("#hint")
        expect(page.locator("#stages")).to_contain_text("Where to look")
        clock.now += 100
        table.fill(table.blanks)
        page.fill("#name", "Ada")
        page.click("#save")
        expect(page.locator("#rank")).to_contain_text("you are ranked 1")
        page.goto("/leaderboard/")
        expect(page.locator("tr.mine")).to_contain_text("Ada")
        page.goto("/docs")
        expect(page.locator("pre").first).to_have_text(f"curl '{address}/api/rate?puzzle={PUZZLE}'")
