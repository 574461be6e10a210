"""Puts the site together."""

import asyncio
import logging
import mimetypes
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from fastapi import FastAPI
from sqlalchemy.exc import SQLAlchemyError
from starlette.concurrency import run_in_threadpool
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route
from starlette.staticfiles import StaticFiles

from sudokit import __version__
from sudokit.api import list_techniques
from sudokit.grader.rules import load_rules
from sudokit.web.routes import explain, game_api, pages, picture_api, practice, puzzle_api, schemas
from sudokit.web.routes.context import Site
from sudokit.web.routes.failures import FAILURES, explain_failure
from sudokit.web.routes.rendering import HERE
from sudokit.web.security.cors import OpenToOrigins, checked_origins
from sudokit.web.security.guard import Guard
from sudokit.web.security.throttle import Throttle
from sudokit.web.settings import Settings
from sudokit.web.storage.database import open_database
from sudokit.web.storage.store import Store
from sudokit.web.workers.lanes import Lanes

SWEEP_SECONDS = 600
DESCRIPTION = (
    "Have any puzzle rated, explained or hinted, with no cookie or token. To play ranked games, keep the "
    "cookie that GET /api/session sets, and send its csrf_token as the X-CSRF-Token header."
)

log = logging.getLogger(__name__)


def create_app(settings: Settings, clock: Callable[[], float] = time.time) -> FastAPI:
    """Raises SudokitError if the rules, the origins or the database can't be used."""
    rules, origins = load_rules(settings.rules_file), checked_origins(settings.origins)
    techniques = {each.id: each for each in list_techniques(rules=rules)}
    store = Store(open_database(settings.database), clock)
    site = Site(store, Lanes(rules, settings), Throttle(settings.rate_scale), techniques)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(_sweep(store, settings.keep_days))
        try:
            await site.lanes.start()
            yield
        finally:
            sweeper.cancel()
            await site.lanes.stop()
            store.engine.dispose()

    # FastAPI's own pages load their scripts from a CDN, so /docs is ours.
    app = FastAPI(
        title="Sudokit",
        version=__version__,
        description=DESCRIPTION,
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        exception_handlers=dict.fromkeys(FAILURES, explain_failure),
        responses={"4XX": {"model": schemas.Failure, "description": "Refused, with nothing written"}},
    )
    app.state.site = site
    for module in (puzzle_api, picture_api, game_api, pages, explain, practice):
        app.include_router(module.router)
    mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say otherwise
    app.mount("/static", StaticFiles(directory=HERE / "static"))
    app.add_middleware(GZipMiddleware, minimum_size=4096, compresslevel=3)
    open_paths = {route.path for route in puzzle_api.router.routes if isinstance(route, Route)}
    app.add_middleware(Guard, throttle=site.throttle, open_paths=open_paths)
    app.add_middleware(OpenToOrigins, paths=open_paths, origins=origins)
    return app


async def _sweep(store: Store, keep_days: float) -> None:
    while True:
        try:
            while await run_in_threadpool(store.expire, keep_days * 24 * 3600):
                pass
        except SQLAlchemyError as error:
            log.error("Abandoned games could not be deleted: %s", error)
        await asyncio.sleep(SWEEP_SECONDS)
