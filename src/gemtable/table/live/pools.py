"""The pools of worker processes that a server has, as its limits size them."""

from gemtable.table.limits import Limits
from gemtable.table.live.workers import Workers


def for_bots(limits: Limits) -> Workers:
    """For bots and hints, at a priority a little below the server's."""
    terms = (limits.bot_workers, limits.bot_queue, limits.bot_seconds)
    return Workers(*terms, niceness=5, idle=120, short_seconds=3, megabytes=limits.bot_megabytes)


def for_jobs(limits: Limits) -> Workers:
    """For whatever else a visitor waits for."""
    terms = (limits.job_workers, limits.job_queue, limits.job_seconds)
    return Workers(*terms, niceness=10, idle=60, short_seconds=2, megabytes=limits.job_megabytes)


def for_long_jobs(limits: Limits) -> Workers:
    """For what is known to be long, and shows its progress."""
    terms = (limits.job_workers, limits.job_queue, limits.job_seconds)
    return Workers(*terms, niceness=15, idle=15, megabytes=limits.job_megabytes)
