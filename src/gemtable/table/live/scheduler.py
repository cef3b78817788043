"""Keeps tables going while nobody acts: it sets their alarms and fetches their bots' moves."""

import asyncio
import contextlib
import logging
from typing import TYPE_CHECKING

from gemtable.core.errors import GemtableError
from gemtable.core.rng import Rng, derive_seed
from gemtable.table import referee
from gemtable.table.commands import Call
from gemtable.table.live import thinking
from gemtable.table.live.room import Room
from gemtable.table.live.workers import Workers
from gemtable.table.referee import BotTurn
from gemtable.table.table import Table

if TYPE_CHECKING:
    from gemtable.table.live.hall import Hall

logger = logging.getLogger(__name__)

RETRY_SECONDS = 2.0
FOLLOWER_LAG = 1.0
"""How long a process leaves an alarm to the one that wrote last."""
FAILURES_ALLOWED = 3
"""After so many at one table, a bot is not asked again while the table stays in memory."""


class Steward:
    def __init__(self, hall: "Hall", pace: float) -> None:
        self._hall = hall
        self._pace = pace
        limits = hall.limits
        self.workers = Workers(
            limits.bot_workers, limits.bot_queue, limits.bot_seconds, niceness=5, idle=120
        )

    def attend(self, room: Room, table: Table, now: float) -> None:
        """Look after a table that has just been saved."""
        hall = self._hall
        leading = room.writer == hall.store.process or room.writer not in hall.living
        alarm = referee.next_alarm(table, now)
        self._set_alarm(room, alarm if leading or alarm is None else alarm + FOLLOWER_LAG)
        if leading and room.thinking is None and (turn := referee.bot_turn(table, now)):
            not_before = table.time + turn.pause * self._pace
            room.thinking = asyncio.create_task(self._move(room, turn, not_before))

    def retry_later(self, room: Room, now: float) -> None:
        self._set_alarm(room, now + RETRY_SECONDS)

    def _set_alarm(self, room: Room, when: float | None) -> None:
        if when == room.alarm_time:
            return
        if room.alarm:
            room.alarm.cancel()

        def ring() -> None:
            room.alarm = room.alarm_time = None
            self._hall.touch(room.id)

        room.alarm_time = when
        room.alarm = None if when is None else self._hall.clock.call_at(when, ring)

    async def _move(self, room: Room, turn: BotTurn, not_before: float) -> None:
        def play(call: Call) -> None:
            referee.bot_move(call.table, call.now, turn, text)
            referee.advance(call.table, call.now)

        def free(room: Room) -> None:
            room.thinking = None

        try:
            text = await self._decide(room, turn)
            await self._hall.clock.sleep_until(not_before)
            # If it is not saved, the room's alarm tries again.
            with contextlib.suppress(GemtableError):
                await self._hall.run(room.id, None, play, free)
        finally:
            if room.thinking is asyncio.current_task():
                free(room)

    async def _decide(self, room: Room, turn: BotTurn) -> str:
        """The bot's move; failing that the stand-in's; failing that any legal one."""
        state, seat = turn.state, turn.seat
        legal = state.legal(seat)
        for name in dict.fromkeys([turn.bot, referee.STAND_IN] if len(legal) > 1 else []):
            if room.bot_failures.get(name, 0) >= FAILURES_ALLOWED:
                continue
            arguments = (name, state, seat, turn.seed, turn.version, turn.seconds)
            try:
                return await self.workers.run(thinking.choose, *arguments, always=True)
            except GemtableError as error:
                logger.warning("bot %s at table %s gave no move: %s", name, room.id, error)
                room.bot_failures[name] = room.bot_failures.get(name, 0) + 1
        return state.text(seat, legal[Rng(derive_seed(turn.seed, turn.version)).below(len(legal))])
