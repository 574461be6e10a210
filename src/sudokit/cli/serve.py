"""`sudokit serve`."""

from typing import Any

import click

from sudokit.cli.options import rules_option
from sudokit.core.errors import SudokitError
from sudokit.web.settings import Settings

EXAMPLES = """\b
Examples:
  sudokit serve
  sudokit serve --host 0.0.0.0 --port 8080
  sudokit serve --database mariadb://sudokit:secret@localhost/sudokit --trusted-proxy 127.0.0.1
"""
MOST = 1_000_000


@click.command(epilog=EXAMPLES, context_settings={"show_default": True})
@click.option("--host", default="127.0.0.1", help="The address to listen on.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="0 takes any free port.")
@click.option(
    "--database", metavar="URL", default=Settings.database, envvar="SUDOKIT_DATABASE", show_envvar=True,
    help="sqlite:///FILE, mysql://… or mariadb://…",
)  # fmt: skip
@click.option(
    "--trusted-proxy", "proxies", metavar="ADDRESS", multiple=True,
    help="Believe the X-Forwarded-For and X-Forwarded-Proto of this address, network or host.",
)  # fmt: skip
@click.option(
    "--allow-origin", "origins", metavar="ORIGIN", multiple=True,
    help="Let pages of this origin, or * for all, call rate, explain and hint.",
)  # fmt: skip
@click.option(
    "--rate-scale", type=click.FloatRange(0, MOST), metavar="FACTOR", default=Settings.rate_scale,
    help="Multiply the rate limits; 0 lifts them.",
)  # fmt: skip
@click.option(
    "--solver-seconds", type=click.FloatRange(1, MOST), metavar="N", default=Settings.solver_seconds,
    help="The most time spent on one visitor's puzzle.",
)  # fmt: skip
@click.option(
    "--keep-days", type=click.FloatRange(0, MOST, min_open=True), metavar="N", default=Settings.keep_days,
    help="Delete a game with no score after it has been left this long.",
)  # fmt: skip
@click.option(
    "-j", "--jobs", "workers", type=click.IntRange(1, 64), metavar="N", default=Settings.workers,
    help="Worker processes for games; visitors' puzzles get one more.",
)  # fmt: skip
@rules_option
@click.option("-v", "--verbose", is_flag=True, help="Log every request.")
def command(host: str, port: int, proxies: tuple[str, ...], verbose: bool, **settings: Any) -> None:
    """Run the site: play, get hints, practise, and have any puzzle explained."""
    try:
        from sudokit.web.app import create_app
        from sudokit.web.server import Server, address_of, listen, proxy_networks
    except ModuleNotFoundError as error:
        raise SudokitError(f'the site needs {error.name}: in a clone, pip install ".[web]"') from error

    trusted = proxy_networks(proxies)
    with listen(host, port) as listener:
        greeting = f"Sudokit is at {address_of(listener)} (Ctrl-C stops it)"
        app = create_app(Settings(**settings))
        server = Server(app, lambda: click.echo(greeting, err=True), trusted, verbose)
        server.run([listener])
    if not server.started:
        raise SudokitError("the site did not start")
