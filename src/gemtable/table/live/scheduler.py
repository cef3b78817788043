"""Keeps tables going while nobody acts: it sets their alarms and fetches their bots' moves."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeVar

from gemtable.bots import LEVELS
from gemtable.core.contract import PUBLIC, State
from gemtable.core.errors import GemtableError
from gemtable.core.rng import Rng, derive_seed
from gemtable.table import referee
from gemtable.table.clock import Clock
from gemtable.table.commands import Call
from gemtable.table.live import thinking
from gemtable.table.live.ports import ASKER, Pool
from gemtable.table.live.room import Room
from gemtable.table.live.thinking import Order, Plan
from gemtable.table.referee import BotTurn
from gemtable.table.table import Table

logger = logging.getLogger(__name__)

T = TypeVar("T")

RETRY_SECONDS = 2.0
FOLLOWER_LAG = 1.0
"""How long a process leaves an alarm to the one that wrote last."""
FAILURES_ALLOWED = 3
"""After so many at one table, a bot is not asked again while the table stays in memory."""
TURN_SECONDS = 2.5
"""For all the decisions of a turn, with their waits for a worker. Bots that act at once share it."""
LEAST_SHARE = 0.04
"""Of that, what a turn still gets when its time is spent."""
CROWD_SECONDS = 0.4
"""Bots that act at once go to a worker together, as many as think for this long."""


class Host(Protocol):
    """What the scheduler needs of its hall."""

    clock: Clock
    workers: Pool

    def leads(self, room: Room) -> bool: ...

    def touch(self, table_id: str) -> None: ...

    async def run(
        self,
        table_id: str,
        visitor: str | None,
        work: Callable[[Call], T],
        on_saved: Callable[[Room], None] | None = None,
    ) -> T: ...


class Errand(NamedTuple):
    """One call of a worker."""

    state: State
    orders: list[Order]
    seconds: float
    """For each order."""


class Scheduler:
    def __init__(self, hall: Host, pace: float) -> None:
        self._hall = hall
        self._pace = pace
        self.workers = hall.workers

    def attend(self, room: Room, table: Table, now: float) -> None:
        """Look after a table that has just been saved."""
        leading = self._hall.leads(room)
        alarm = referee.next_alarm(table, now)
        self._set_alarm(room, alarm if leading or alarm is None else alarm + FOLLOWER_LAG)
        if not leading or room.thinking:
            return
        turn = referee.bot_turn(table, now)
        if turn is None or turn.seat != room.bots.seat or table.play.game.players == 1:
            room.bots.spent = 0
        if turn:
            room.bots.seat = turn.seat
            errand, pause = self._errand(room, table, turn, now), turn.pause * self._pace
            not_before = table.time + pause if pause else None
            room.thinking = asyncio.create_task(self._move(room, turn, errand, not_before))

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

    def _errand(self, room: Room, table: Table, turn: BotTurn, now: float) -> Errand:
        first = Order(turn.bot, turn.seat, turn.seed, turn.version)
        play, seats = table.play, table.seating.seats
        secret = play.state.secret(turn.seat) != PUBLIC
        sharing = max(sum(seat.bot is not None for seat in seats), 1) if secret else 1
        share = TURN_SECONDS / sharing
        if table.race:
            seconds = turn.seconds / thinking.DECISIONS_SHARE
        else:
            seconds = max(share - room.bots.spent, share * LEAST_SHARE)
        # Each call waits for `load` others. With half a fair part, the wait is less than a lone turn.
        seconds /= 2 * self.workers.load - 1
        if secret and not table.race:
            crowd = [
                Order(bot, seat, derive_seed(table.setup.seed, "bot", seat), play.version(seat))
                for seat in referee.bot_seats(table, now)
                if (bot := seats[seat].bot) and bot in LEVELS and seat not in play.drafts
            ][: int(CROWD_SECONDS / share)]
            if len(crowd) > 1 and crowd[0] == first:
                return Errand(play.state.copy(), crowd, seconds)
        return Errand(turn.state, [first], seconds)

    async def _move(
        self, room: Room, turn: BotTurn, errand: Errand, not_before: float | None
    ) -> None:
        """With a pause, a plan's first action is played and the rest are kept; without, all are."""

        def play(call: Call) -> None:
            for order, texts in zip(errand.orders, planned, strict=True):
                due = texts if not_before is None else texts[:1]
                following = _play(call, turn, order, due, room.bots.stand_in)
                if following and len(texts) > len(due):
                    room.bots.plan = {following: texts[len(due) :]}
            referee.advance(call.table, call.now)

        def free(room: Room) -> None:
            room.thinking = None

        ASKER.set(room.id)
        try:
            kept, room.bots.plan = room.bots.plan.get(errand.orders[0]), {}
            planned = [kept] if kept else await self._decide(room, errand)
            await self._hall.clock.sleep_until(not_before or 0)
            # If it is not saved, the room's alarm tries again.
            with contextlib.suppress(GemtableError):
                await self._hall.run(room.id, None, play, free)
        finally:
            if room.thinking is asyncio.current_task():
                free(room)

    async def _decide(self, room: Room, errand: Errand) -> list[list[str]]:
        """The bots' actions; failing that the stand-in's; failing that any legal ones."""
        state, orders, seconds = errand
        failures, began = room.bots.failures, time.monotonic()
        is_open = len(orders) > 1 or len(state.legal(orders[0].seat)) > 1
        stand_ins = tuple(order._replace(bot=referee.STAND_IN) for order in orders)
        for asked in dict.fromkeys([tuple(orders), stand_ins] if is_open else []):
            name = asked[0].bot
            if failures[name] >= FAILURES_ALLOWED:
                continue
            try:
                plans: list[Plan] = await self.workers.run(
                    thinking.plans, state, asked, seconds, always=True
                )
            except GemtableError as error:
                logger.warning("bot %s at table %s gave no move: %s", name, room.id, error)
                failures[name] += 1
            else:
                spent = room.bots.spent + time.monotonic() - began
                room.bots.spent = spent if plans[0].goes_on else 0
                room.bots.stand_in = None if asked == tuple(orders) else referee.STAND_IN
                return [plan.texts for plan in plans]
        room.bots.stand_in = "random" if is_open else None
        return [[_any_action(state, order)] for order in orders]


def _play(
    call: Call, turn: BotTurn, order: Order, texts: list[str], by: str | None
) -> Order | None:
    """The order that follows these actions; None if the table moved on while the bot thought."""
    play, seat, version = call.table.play, order.seat, order.version
    for text in texts:
        entries = len(call.table.unsaved)
        step = turn._replace(bot=order.bot, seat=seat, version=version)
        referee.bot_move(call.table, call.now, step, text, by)
        if len(call.table.unsaved) == entries:
            return None
        version = play.version(seat)
    return order._replace(version=version)


def _any_action(state: State, order: Order) -> str:
    legal = state.legal(order.seat)
    whim = Rng(derive_seed(order.seed, order.version))
    return state.text(order.seat, legal[whim.below(len(legal))])
