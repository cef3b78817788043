"""A review that ends on time, however long it waited for its worker."""

import time
from collections.abc import Callable

from gemtable.server.jobs import replay
from gemtable.table.encoding import dumps

SECONDS = 25.0
"""From the request to the result."""
LEAST_SECONDS = 1.0
SHORT_WAIT = 5.0


def reviewed(raw: bytes, asked: float, progress: Callable[[float], None]) -> tuple[str, bool]:
    """The review as JSON, and whether it is worth keeping: a queue did not cut it short."""
    waited = max(time.time() - asked, 0)
    found = replay.reviewed(raw, progress, max(SECONDS - waited, LEAST_SECONDS))
    return dumps(found), found["depth"] == "full" or waited < SHORT_WAIT
