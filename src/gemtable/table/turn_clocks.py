# mypyc: compile
"""The turn clocks. A turn has one allowance, however often its clock is stopped and started."""

from collections.abc import Collection, Iterable


class TurnClocks:
    def __init__(self) -> None:
        self.deadlines: dict[int, float] = {}
        """When each running clock runs out."""
        self.stopped: dict[int, float] = {}
        """The seconds left on each clock that waits for its person."""
        self.late: set[int] = set()
        """The seats whose clocks are known to have run out."""
        self.in_overtime: set[int] = set()

    def follow(
        self, now: float, seconds: float, on_turn: Iterable[int], held: Collection[int]
    ) -> None:
        """Give each seat on turn a clock, which runs unless the seat is `held`."""
        running, waiting = self.deadlines, self.stopped
        self.deadlines, self.stopped = {}, {}
        for seat in on_turn:
            deadline = running.get(seat) or round(now + waiting.get(seat, seconds), 3)
            if seat in held:
                self.stopped[seat] = max(round(deadline - now, 3), 0)
            else:
                self.deadlines[seat] = deadline
        self.late.intersection_update(self.deadlines)
        self.in_overtime = {s for s in self.in_overtime if s in self.deadlines or s in held}

    def end_turn(self, seat: int) -> None:
        self.deadlines.pop(seat, None)
        self.stopped.pop(seat, None)
        self.late.discard(seat)
        self.in_overtime.discard(seat)

    def run_out(self, now: float) -> list[int]:
        return [seat for seat, deadline in self.deadlines.items() if deadline <= now]

    def give_overtime(self, seat: int, deadline: float) -> None:
        self.deadlines[seat] = deadline
        self.late.discard(seat)
        self.in_overtime.add(seat)

    def make_good(self, last_alive: float, least: float) -> None:
        """After a restart, no clock that was still running ends before `least`."""
        for seat, deadline in self.deadlines.items():
            if deadline > last_alive:
                self.deadlines[seat] = max(deadline, least)
