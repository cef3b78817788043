"""Several visitors send random commands, and after each the table must still have kept faith."""

import asyncio
import contextlib

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from gemtable.table.errors import Forbidden
from gemtable.table.race import HEARTBEAT
from gemtable.table.storage import open_store
from tests.table.club import OPEN, Club, bot, here

VISITORS = ("ann", "bo", "cy")
OPTIONS = {"magpie": {"turns": 1}, "galactic": {}, "hens": {}}

visitors = st.sampled_from(VISITORS)
seats = st.integers(0, 2)
back = st.sampled_from([0, 0, 0, 1])
"""How many games before the latest."""
clocks = st.sampled_from([30, None, 60])


class Company(RuleBasedStateMachine):
    """Each visitor has every one of the company's tables open, and a stranger watches them all."""

    def __init__(self, loop, store, game):
        super().__init__()
        self.run, self.game, self.club = loop.run_until_complete, game, Club(store)
        self.run(self.club.open())
        self.tables = {}
        self.keys = []
        self.holders, self.time_left, self.race_left, self.results = {}, {}, {}, {}

    def teardown(self):
        for table in self.tables:
            self.run(self.club.hall.delete(table))
        self.run(self.club.close())

    @initialize(second=st.sampled_from([OPEN, here("Al"), bot()]), clock=clocks, series=seats)
    def found(self, second, clock, series):
        form = {"options": OPTIONS[self.game], "settings": {"turn_seconds": clock}}
        line_up = [here("Ann"), second, OPEN]
        table = self.run(
            self.club.found("ann", self.game, line_up, series=series + 1, **form)
        ).table
        self.club.devices.pop()
        self.open(table)
        for name in VISITORS[1:]:
            self.ask(name, 0, "sit", name=name)

    def open(self, table):
        people = (*VISITORS, "stranger")
        self.tables[table] = {one: self.run(self.club.visit(one, table)) for one in people}

    def devices(self, games_back):
        return list(self.tables.values())[max(len(self.tables) - 1 - games_back, 0)]

    def ask(self, visitor, games_back, kind, **fields):
        """The reply; nothing if it was refused, or if the visitor has been sent away."""
        device = self.devices(games_back)[visitor]
        reply = {} if device.closed else self.run(device.ask(kind, **fields))
        assert reply.get("error", {}).get("key") not in ("table.fault", "server.malformed")
        return {} if "error" in reply else reply

    def host(self, games_back):
        return next(one for one in self.present(self.devices(games_back)) if one.host)

    @staticmethod
    def present(devices):
        return [device for device in devices.values() if not device.closed]

    # What people do.

    @rule(visitor=visitors, choices=st.lists(st.integers(0, 9), min_size=1, max_size=4))
    def play(self, visitor, choices):
        device = self.devices(0)[visitor]
        for choice in choices if not device.closed else []:
            self.holders[device] = device.cover if device.cover is not None else device.seat
            self.run(device.step(choice))
            self.no_secret_shows()

    @rule(visitor=visitors, games_back=back, seat=st.none() | seats, name=visitors)
    def sit(self, visitor, games_back, seat, name):
        self.ask(visitor, games_back, "sit", seat=seat, name=name)

    @rule(visitor=visitors, games_back=back, seat=seats)
    def leave_or_remove(self, visitor, games_back, seat):
        self.ask(visitor, games_back, "vacate", seat=seat)

    @rule(games_back=back)
    def readmit(self, games_back):
        host = self.host(games_back)
        for guest in host.removed:
            self.run(host.do("readmit", guest=guest["id"]))
        for device in self.devices(games_back).values():
            self.run(device.connect())

    @rule(visitor=visitors, games_back=back, seat=seats, level=st.sampled_from(["easy", None]))
    def hand_to_bot(self, visitor, games_back, seat, level):
        self.ask(visitor, games_back, "bot", seat=seat, bot=level)

    @rule(seat=seats)
    def hand_to_bot_and_straight_back(self, seat):
        self.club.workers.gate.clear()
        for level in ("easy", None):
            self.ask(self.host(0).visitor, 0, "bot", seat=seat, bot=level)
            self.no_secret_shows()
        self.club.workers.gate.set()
        self.run(self.club.settle())

    @rule(visitor=visitors, seat=seats)
    def pass_the_device(self, visitor, seat):
        self.ask(visitor, 0, "look", seat=seat)

    @rule(visitor=visitors, seat=st.none() | seats, taker=st.none() | visitors)
    def transfer(self, visitor, seat, taker):
        if key := self.ask(visitor, 0, "transfer", seat=seat).get("key"):
            self.keys.append((list(self.tables)[-1], key))
            if taker:
                self.claim(taker)

    @rule(visitor=visitors)
    def claim(self, visitor):
        table, key = self.keys.pop() if self.keys else (None, None)
        if table in self.tables:
            self.ask(visitor, list(reversed(self.tables)).index(table), "claim", key=key)

    @rule(games_back=back, hints=st.booleans(), undo=st.booleans(), clock=clocks)
    def configure(self, games_back, hints, undo, clock):
        host, devices = self.host(games_back), self.present(self.devices(games_back))
        if clock != host.settings["turn_seconds"]:
            self.time_left.clear()
        drafts = [device.pending for device in devices]
        self.run(
            host.do("settings", settings={"hints": hints, "undo": undo, "turn_seconds": clock})
        )
        assert [device.pending for device in devices] == drafts

    @rule(visitor=visitors)
    def reload(self, visitor):
        self.run(self.devices(0)[visitor].connect())

    @rule(seconds=st.sampled_from([4, 12, 31]))
    def let_time_pass(self, seconds):
        self.run(self.club.wait(seconds))

    @rule()
    def restart(self):
        self.time_left.clear()
        self.run(self.club.restart())

    @rule(visitor=visitors, games_back=back)
    def delete(self, visitor, games_back):
        device = self.devices(games_back)[visitor]
        if device is self.host(games_back) and len(self.tables) == 1:
            return
        with contextlib.suppress(Forbidden):
            self.run(self.club.delete(visitor, device.table))
        assert device.table not in self.run(self.club.listed(visitor))
        if device.closed == "table.deleted":
            for gone in self.tables.pop(device.table).values():
                self.club.devices.remove(gone)

    @rule(rematch=st.booleans())
    def finish(self, rematch):
        """Whatever has gone before, the host can bring the game to its end, and go on to the next."""
        host = self.host(0)
        if self.game == "hens" or len(self.tables) > 2:
            return
        for seat in range(3):
            self.ask(host.visitor, 0, "bot", seat=seat, bot="easy")
        assert host.status == "over"
        self.no_result_changes()
        if rematch:
            before = {one.visitor: one.mine for one in self.present(self.devices(0))}
            self.run(host.do("rematch"))
            self.open(host.next)
            assert {one.visitor: one.mine for one in self.present(self.devices(0))} == before
            assert not any(seat["kind"] == "person" and seat["bot"] for seat in self.host(0).seats)

    # What must hold.

    @invariant()
    def nobody_is_stranded(self):
        order = [*self.tables, None]
        for table, devices in self.tables.items():
            present, seen = self.present(devices), devices["stranger"]
            assert sum(device.host for device in present) == 1
            assert seen.next == order[order.index(table) + 1]
            for game in seen.series["games"]:
                assert (game["table"] in self.tables) != game.get("deleted", False)
            names = [name for name in seen.names if name]
            assert len(set(names)) == len(names)
            if seen.status != "playing" or (seen.race and seen.race["phase"] == "countdown"):
                continue
            assert seen.waiting
            for seat in seen.waiting:
                able = [d for d in present if d.prompt or d.cover is not None or d.must_get_ready]
                assert seen.seats[seat]["kind"] == "open" or any(seat in d.mine for d in able)

    @invariant()
    def no_secret_shows(self):
        for devices in self.tables.values():
            public = devices["stranger"]
            assert (public.seat, public.pending) == (None, [])
            for device in self.present(devices):
                assert device.events[-100:] == public.events[-100:]
                if device.seat is None:
                    assert (device.view, device.scores) == (public.view, public.scores)
                    assert not device.pending
                else:
                    assert device.seat in device.mine
                    assert {entry["actor"] for entry in device.pending} <= {device.seat, -1}
                if device.race and device.pending and [device.seat, "stop"] not in own(device):
                    assert (device.race["phase"], device.seat in device.waiting) == (
                        "running",
                        True,
                    )
                if self.game == "galactic":
                    self.shows_only_its_holder(device)

    def shows_only_its_holder(self, device):
        """All of Galactic's play is secret, so only a person's own word moves the view to their seat."""
        if device.status != "playing" or not device.mine:
            self.holders.pop(device, None)
        elif device.seat is not None:
            last = self.holders.get(device)
            assert last in (None, device.seat) or not (device.pending or device.offers)
            self.holders[device] = device.seat

    @invariant()
    def no_clock_is_wound_back(self):
        now = self.club.clock.time
        for table, devices in self.tables.items():
            seen = devices["stranger"]
            events = seen.log_start + len(seen.log)
            for seat, deadline in seen.deadlines:
                turn, left = (table, seat, events), deadline / 1000 - now
                assert left <= self.time_left.get(turn, seen.settings["turn_seconds"]) + 0.01
                self.time_left[turn] = left
            for device in self.present(devices):
                assert len(set(device.mine) & set(seen.clocks)) <= 1
            for seat in set(seen.race["seats"]) & set(seen.waiting) if seen.race else []:
                running = seen.race["phase"] == "running"
                left = seen.race["ends"] / 1000 - now if running else seen.race["seconds"]
                assert left <= self.race_left.get((table, seat, events), 20) + HEARTBEAT
                self.race_left[table, seat, events] = left

    @invariant()
    def no_result_changes(self):
        for table, devices in self.tables.items():
            seen = devices["stranger"]
            if seen.status == "over":
                shown = seen.seats, seen.scores, seen.result, seen.help, seen.series["totals"]
                result = shown, seen.log[-100:], self.run(self.club.record(table))
                assert self.results.setdefault(table, result) == result


def own(device):
    return [[entry["actor"], entry["text"]] for entry in device.pending]


@pytest.mark.usefixtures("with_magpie")
@pytest.mark.parametrize("examples", [8, pytest.param(50, marks=pytest.mark.slow)])
@pytest.mark.parametrize("game", OPTIONS)
def test_the_table_keeps_faith_whatever_its_visitors_do(game, examples, tmp_path):
    loop, store = asyncio.new_event_loop(), open_store(tmp_path / "tables.sqlite3")
    seeded = settings(
        max_examples=examples,
        stateful_step_count=30,
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    try:
        run_state_machine_as_test(lambda: Company(loop, store, game), settings=seeded)
    finally:
        loop.run_until_complete(store.close())
        loop.close()
