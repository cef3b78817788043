# mypyc: compile
"""Who has each shared device. Only the holder's view is shown, and only the holder's clock runs."""

from typing import NamedTuple

from gemtable.core.contract import PUBLIC
from gemtable.table.play import Play
from gemtable.table.race import TimedRace
from gemtable.table.seats import Seating


class Holder(NamedTuple):
    seat: int
    covered: bool = False
    """Whether the device is still on its way to the seat's person, whose view has secrets."""


class Holders:
    def __init__(self) -> None:
        self.of: dict[str, Holder] = {}
        """For each visitor who has or had several seats."""
        self._seats: dict[str, list[int]] = {}
        self._alone: dict[str, int] = {}

    def regroup(self, seating: Seating) -> None:
        """Call when seats have changed hands."""
        groups: dict[str, list[int]] = {}
        for number, seat in enumerate(seating.seats):
            if seat.owner:
                groups.setdefault(seat.owner, []).append(number)
        self._seats = {one: own for one, own in groups.items() if len(own) > 1 or one in self.of}
        # Whoever had a device alone still holds it when somebody joins them.
        known = {one: Holder(seat) for one, seat in self._alone.items()} | self.of
        self.of = {one: holder for one, holder in known.items() if one in self._seats}
        self._alone = {one: own[0] for one, own in groups.items() if one not in self._seats}

    def follow(self, seating: Seating, play: Play, race: TimedRace | None) -> None:
        """A device stays with its holder until their turn is over, and then goes to the next."""
        for visitor, own in self._seats.items():
            choices = may_hold(own, seating, play, race)
            holder = self.of.get(visitor)
            if holder is None or holder.seat not in choices:
                seat = next((seat for seat in choices if seat in play.drafts), choices[0])
                holder = Holder(seat, covered=holder is not None)
            # A race has its ready check for a cover.
            if holder.covered and (race or not _has_secrets(play, holder.seat)):
                holder = Holder(holder.seat)
            self.of[visitor] = holder

    def without_device(self) -> set[int]:
        """The seats whose device somebody else holds."""
        return {s for one, own in self._seats.items() for s in own if s != self.of[one].seat}


def may_hold(own: list[int], seating: Seating, play: Play, race: TimedRace | None) -> list[int]:
    """Those of a device's seats that may have it now: all, unless some are waited for."""
    actors = set(play.actors)
    due = [seat for seat in own if seat in actors and not seating.seats[seat].bot]
    in_heat = [seat for seat in own if seat in actors and seat in race.heat] if race else []
    return in_heat or due or own


def _has_secrets(play: Play, seat: int) -> bool:
    return bool(play.pending(seat)) or (seat in play.actors and play.state.secret(seat) != PUBLIC)
