"""What every server does alike on starting. The process that forks the tests' servers does it once."""

import gc
import importlib

import gemtable

for module in (
    "gemtable.cli.app",
    "gemtable.server.run",
    "alembic.command",
    "alembic.config",
    "anyio._backends._asyncio",
    "sqlalchemy.dialects.sqlite",
    "uvicorn.lifespan.on",
    "uvicorn.loops.uvloop",
    "uvicorn.protocols.http.auto",
    "uvicorn.protocols.websockets.websockets_sansio_impl",
):
    importlib.import_module(module)

for name in gemtable.games.BUILT_IN:
    gemtable.load(name)

# A collection in a fork would copy every page.
gc.freeze()
