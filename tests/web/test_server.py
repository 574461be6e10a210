"""Which proxies are believed."""

import socket

import pytest

from sudokit.web.server import proxy_networks
from support.commands import call


def test_a_proxy_may_be_a_name_an_address_or_a_network():
    assert "127.0.0.1" in proxy_networks(["localhost"])
    assert set(proxy_networks(["127.0.0.2, 127.1.0.0/16", "::1"])) == {"127.0.0.2", "127.1.0.0/16", "::1"}


@pytest.mark.parametrize("name", ["no-such-host", "127.0.0.1/8", "127.0.0.0/33", ""])
def test_any_other_proxy_is_refused(name, monkeypatch):
    def unknown(*_):
        raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")

    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    result = call("serve", "--port=0", f"--trusted-proxy={name}")
    assert (result.exit_code, f"the trusted proxy {name!r}" in result.stderr) == (2, True)
