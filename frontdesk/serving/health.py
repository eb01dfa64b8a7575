"""The health port: `/` while it is connected to LiveKit, `/ready` while a call would be answered, and `/metrics`."""

import asyncio
import contextlib

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy import select
from sqlalchemy.exc import SQLAlchemyError

from frontdesk import metrics
from frontdesk.serving.capacity import Capacity
from frontdesk.serving.provider_watch import ProviderWatch
from frontdesk.session.sdk import is_registered
from frontdesk.store import outbox
from frontdesk.store.database import Database
from frontdesk.store.spool_folder import SpoolFolder

PATIENCE = 2.0


def health_app(capacity: Capacity, database: Database, providers: ProviderWatch | None = None) -> web.Application:
    async def alive(_: web.Request) -> web.Response:
        registered = is_registered(capacity.server)
        return web.Response(text="OK" if registered else "not connected to LiveKit", status=200 if registered else 503)

    async def why_not_ready() -> str | None:
        if not is_registered(capacity.server):
            return "not connected to LiveKit"
        if capacity.server.draining or capacity.full:
            return "draining" if capacity.server.draining else "full"
        try:
            await asyncio.wait_for(database.run(lambda connection: connection.scalar(select(1))), PATIENCE)
        except (SQLAlchemyError, TimeoutError):
            return "the database is not answering"
        return await providers.trouble() if providers else None

    async def ready(_: web.Request) -> web.Response:
        cause = await why_not_ready()
        return web.Response(text=cause or "OK", status=503 if cause else 200)

    async def figures(_: web.Request) -> web.Response:
        with contextlib.suppress(SQLAlchemyError, TimeoutError):
            for status, depth in (await asyncio.wait_for(database.run(outbox.depths), PATIENCE)).items():
                metrics.OUTBOX.labels(status).set(depth)
        with contextlib.suppress(OSError):
            folder = SpoolFolder(database.url)
            for status, files in (("waiting", folder.waiting), ("damaged", folder.set_aside)):
                metrics.SPOOL.labels(status).set(len(await asyncio.to_thread(files)))
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    app = web.Application()
    app.add_routes([web.get("/", alive), web.get("/ready", ready), web.get("/metrics", figures)])
    return app
