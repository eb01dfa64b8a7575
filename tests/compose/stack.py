"""`docker compose up` and `down`."""

import asyncio
import contextlib
import tempfile
from graphlib import TopologicalSorter
from pathlib import Path

from tests.compose import images
from tests.compose.project import resolve
from tests.compose.service import Service
from tests.compose.sip import Sip

IMAGE = "localhost/frontdesk"


def _mounts(definition, image, volumes):
    mounts = {}
    for volume in definition.get("volumes", ()):
        source = volumes / volume["source"] if volume["type"] == "volume" else Path(volume["source"])
        if volume["type"] == "volume" and not source.exists():
            source.mkdir(parents=True)
            image.fill(source, volume["target"])
        mounts[volume["target"]] = source, volume.get("read_only", False)
    return mounts


def _services(definitions, ours, folder):
    """Each after those that it depends on."""
    built = {definition["image"] for definition in definitions.values() if "build" in definition}
    for name in TopologicalSorter({name: d.get("depends_on", ()) for name, d in definitions.items()}).static_order():
        definition, own = definitions[name], folder / name
        own.mkdir()
        if image := ours if definition["image"] in built else images.published(definition["image"]):
            yield Service(name, definition, image, _mounts(definition, image, folder / "volumes"), own)
        else:
            yield Sip(name, definition, own)


@contextlib.asynccontextmanager
async def up(image=IMAGE, **settings):
    """Gives the services by name once all are healthy. `settings` go into `.env`."""

    async def bring_up(service):
        for name, need in service.definition.get("depends_on", {}).items():
            assert need["condition"] == "service_healthy"
            await coming[name]
        await service.start()
        await service.until_healthy()

    with tempfile.TemporaryDirectory() as scratch, images.built(image) as ours:
        (folder := Path(scratch)).chmod(0o755)
        services = {one.name: one for one in _services(resolve(folder, **settings)["services"], ours, folder)}
        try:
            async with asyncio.TaskGroup() as group:
                coming = {name: group.create_task(bring_up(service)) for name, service in services.items()}
            yield services
        except Exception as error:
            error.add_note("\n".join(f"--- {name}\n{service.tail()}" for name, service in services.items()))
            raise
        finally:
            for service in reversed(services.values()):
                await service.stop(grace=2)
