# mypyc: compile
"""What the seat to act plays for. It turns the value of a turn's ending into a *utility*, whose
mean over the draws is what a choice is worth."""

import math
from typing import Final, final

from mypy_extensions import i64

from gemtable.games.pyramid.bot.judge import USUAL_HAND, Outlook
from gemtable.games.pyramid.bot.race import Terms, race_on
from gemtable.games.pyramid.cubes import COLOURS
from gemtable.games.pyramid.scoring import far_behind

_PYRAMIDS: Final = 3
"""How many a turn builds, once there is time to fall far behind."""
_HALF_TURN: Final = 2.1
"""In average cubes: between turns, the track shows the seat to act this much worse than it stands."""
_CUBE_RESET_USE: Final = 0.25
"""How much less a reset card gains if it returns only the wrong cube."""
_SHEDDING: Final = 0.8
"""What it costs to score a point fewer on purpose; such a plan leaves the rival less, too."""
_SUREST: Final = 300.0


class Points:
    """The largest lead on average."""

    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self._par = outlook.lead(outlook.position.seat, 0.0)

    def utility(self, value: float, kept: i64, spent: i64) -> float:
        """Of a turn of that value, which builds `kept` more cubes and spends more reset cards."""
        return value - float(spent * self.outlook.position.rules.edition.reset_points)

    def lead(self, seat: int, utility: float) -> float:
        """Any seat's lead, if the turn has that utility."""
        own = seat == self.outlook.position.seat
        return self._par + utility if own else self.outlook.lead(seat, utility)

    def before_card(self) -> float:
        """The utility of a turn that has yet to start."""
        return self.outlook.before_card()

    def gift(self, counted: i64, scored: float, kept: i64, settled: bool) -> float:
        """The value, 0 or less, of the special card, if the next seat gets it because this one
        scores so much more and its picks. Until the plan is `settled`, it may score less instead."""
        return 0.0

    def specials(self) -> i64:
        """The seats that the next turn is planned for as having the special card, beyond `gift`."""
        return self.outlook.position.special


@final
class Winning(Points):
    """The best chance to win. Its leads are those that would give the same odds for sure."""

    def __init__(self, outlook: Outlook) -> None:
        super().__init__(outlook)
        position, cube = outlook.position, outlook.judge.cube
        rules, edition = position.rules, position.rules.edition
        #: What the special card adds to a pyramid.
        self._extra = max(0, sum(edition.special.builds) - sum(edition.basic.builds)) / COLOURS
        boon = self._extra * _PYRAMIDS
        self._race = race_on(
            Terms(
                edition.resets,
                edition.reset_points / cube,
                1.0 if rules.resets_hand else _CUBE_RESET_USE,
                edition.catch_up_gap / cube - _HALF_TURN,
                boon / cube if rules.catch_up else 0.0,
            )
        )
        #: Each seat's final score without its reset cards, if this turn has no value.
        self._tracks = outlook.totals_after(0.0)
        for seat in range(rules.players):
            self._tracks[seat] -= float(position.resets(seat) * edition.reset_points)
            if rules.helped >> seat & 1:
                self._tracks[seat] += boon * float(outlook.left) / float(USUAL_HAND * rules.players)

    def utility(self, value: float, kept: i64, spent: i64) -> float:
        """From -1 to 1, nearly as the chance goes. Its long tails keep a won game's points dear."""
        position = self.outlook.position
        left = self.outlook.judge.cubes_left(position, kept)
        half = -0.5 * math.log(self._against(position.seat, value, left, spent))
        return half / math.sqrt(1.0 + half * half)

    def lead(self, seat: int, utility: float) -> float:
        outlook = self.outlook
        own = 2.0 * utility / math.sqrt(1.0 - utility * utility)
        if seat == outlook.position.seat:
            return outlook.spread * own
        # The others share the rest of the chance, by how they stand among themselves.
        against = self._against(seat, 0.0, outlook.left, 0)
        return -outlook.spread * math.log(math.exp(own) * (1.0 + against) + against)

    def before_card(self) -> float:
        outlook, position = self.outlook, self.outlook.position
        behind = (position.special & ~position.rules.helped) >> position.seat & 1
        boon = self._boon(outlook.left) if behind else 0.0
        return self.utility(outlook.before_card() + boon, 0, 0)

    def gift(self, counted: i64, scored: float, kept: i64, settled: bool) -> float:
        outlook, position = self.outlook, self.outlook.position
        rules, seat, after = position.rules, position.seat, outlook.next_seat
        gap = rules.edition.catch_up_gap
        theirs = position.points(after) + position.pick_points(after, counted)
        own = position.points(seat) + position.pick_points(seat, counted)
        excess = float(own - theirs - gap + 1) + scored
        if excess <= 0.0 or not rules.catch_up or rules.helped >> after & 1:
            return 0.0
        loss = outlook.stakes[after] * self._boon(outlook.judge.cubes_left(position, kept))
        for other in range(rules.players):
            if far_behind(theirs, position.points(other), gap):
                return loss
        return loss if settled else max(loss, -_SHEDDING * excess)

    def specials(self) -> i64:
        return self.outlook.position.rules.helped

    def _boon(self, left: i64) -> float:
        return self._extra * float(min(left, _PYRAMIDS))

    def _against(self, seat: i64, value: float, left: i64, spent: i64) -> float:
        """The odds that the seat loses to some rival, leaving out the seat to act."""
        position, cube = self.outlook.position, self.outlook.judge.cube
        players, resets = position.rules.players, position.resets(seat) - spent
        shared, odds = 2.0 * float(left) / float(players), 0.0
        for rival in range(players):
            if rival != seat and rival != position.seat:
                lead = (self._tracks[seat] + value - self._tracks[rival]) / cube
                ahead = self._race.log_odds(shared, lead, resets, position.resets(rival))
                odds += math.exp(-max(-_SUREST, min(_SUREST, ahead)))
        return odds
