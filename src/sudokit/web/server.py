"""Runs the site on a port."""

import os
import socket
from collections.abc import Callable, Iterable, Sequence
from ipaddress import ip_network

import uvicorn
from fastapi import FastAPI

from sudokit.core.errors import SudokitError

# How long requests in progress may delay a stop.
GRACE_SECONDS = 3
# Longer than a player thinks between most moves, and than a proxy keeps its own connections.
KEEP_ALIVE_SECONDS = 75


def listen(host: str, port: int) -> socket.socket:
    try:
        family, _, protocol, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address[:2], family=family)
    except (OSError, UnicodeError) as error:
        errno = getattr(error, "errno", None) or 0
        cause = os.strerror(errno) if errno > 0 else error
        raise SudokitError(f"can't listen on {host} port {port}: {cause}") from error
    # Only if the socket names its protocol does asyncio turn off Nagle's delay, which costs 40 ms an answer.
    return socket.socket(family, socket.SOCK_STREAM, protocol, listener.detach())


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def proxy_networks(names: Iterable[str]) -> list[str]:
    """The addresses and networks that the names stand for: uvicorn passes over anything else in silence."""
    networks = []
    for name in (each.strip() for given in names for each in given.split(",")):
        if name == "*":
            return [name]
        try:
            if "/" in name:
                networks.append(str(ip_network(name)))
            else:
                networks += [str(address[0]) for *_, address in socket.getaddrinfo(name, None)]
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", error)
            raise SudokitError(
                f"the trusted proxy {name!r} is not an address, a network or a known host: {cause}"
            ) from error
    return networks


class Server(uvicorn.Server):
    """Believes the X-Forwarded headers only of `proxies`, and calls `on_ready` once it answers."""

    def __init__(
        self, app: FastAPI, on_ready: Callable[[], None], proxies: Sequence[str] = (), verbose: bool = False
    ) -> None:
        config = uvicorn.Config(
            app,
            log_level="info" if verbose else "warning",
            access_log=verbose,
            proxy_headers=bool(proxies),
            forwarded_allow_ips=",".join(proxies),
            server_header=False,
            lifespan="on",
            ws="none",
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=GRACE_SECONDS,
        )
        super().__init__(config)
        self.app, self.on_ready = app, on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            self.on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.app.state.site.lanes.close()
        await super().shutdown(sockets)
