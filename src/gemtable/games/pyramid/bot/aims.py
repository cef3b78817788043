# mypyc: compile
"""What the seat to act plays for. It turns the value of a turn's ending into a *utility*, whose
mean over the draws is what a choice is worth."""

import math
from typing import Final, final

from mypy_extensions import i64

from gemtable.games.pyramid.bot.evaluation import USUAL_HAND, Outlook
from gemtable.games.pyramid.bot.race import Terms, race_on
from gemtable.games.pyramid.rules.cubes import COLOURS
from gemtable.games.pyramid.rules.scoring import far_behind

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
        position, cube = outlook.position, outlook.evaluator.cube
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
        #: Each seat's points on the track, and those that a special card for all game will add.
        self._tracks = [float(position.points(seat)) for seat in range(rules.players)]
        for seat in range(rules.players):
            if position.lasting_special() >> seat & 1:
                self._tracks[seat] += boon * float(outlook.left) / float(USUAL_HAND * rules.players)
        self._known: dict[int, list[float]] = {}
        self._order = outlook.evaluator.turn_order
        outlook.fear([self._threat(rival) for rival in range(rules.players)])

    def utility(self, value: float, kept: i64, spent: i64) -> float:
        """From -1 to 1, nearly as the chance goes. Its long tails keep a won game's points dear."""
        outlook = self.outlook
        left = outlook.evaluator.cubes_left(outlook.position, kept)
        return self._utility(value, left, outlook.next_seat, spent)

    def lead(self, seat: int, utility: float) -> float:
        outlook, position = self.outlook, self.outlook.position
        own = 2.0 * utility / math.sqrt(1.0 - utility * utility)
        if seat == position.seat:
            return outlook.spread * own
        # The others share the rest of the chance, by how they stand among themselves.
        others = [rival for rival in range(len(self._tracks)) if rival not in (seat, position.seat)]
        against: float = sum([self._usual_odds(seat, rival, 0.0) for rival in others])
        return -outlook.spread * math.log(math.exp(own) * (1.0 + against) + against)

    def before_card(self) -> float:
        outlook, position = self.outlook, self.outlook.position
        behind = (position.special & ~position.lasting_special()) >> position.seat & 1
        boon = self._boon(outlook.left) if behind else 0.0
        return self._utility(outlook.before_card() + boon, outlook.left, position.seat, 0)

    def gift(self, counted: i64, scored: float, kept: i64, settled: bool) -> float:
        outlook, position = self.outlook, self.outlook.position
        rules, seat, after = position.rules, position.seat, outlook.next_seat
        gap = rules.edition.catch_up_gap
        theirs = position.points(after) + position.pick_points(after, counted)
        own = position.points(seat) + position.pick_points(seat, counted)
        excess = float(own - theirs - gap + 1) + scored
        if excess <= 0.0 or not rules.catch_up or position.lasting_special() >> after & 1:
            return 0.0
        loss = outlook.stakes[after] * self._boon(outlook.evaluator.cubes_left(position, kept))
        for other in range(rules.players):
            if far_behind(theirs, position.points(other), gap):
                return loss
        return loss if settled else max(loss, -_SHEDDING * excess)

    def specials(self) -> i64:
        return self.outlook.position.lasting_special()

    def _boon(self, left: i64) -> float:
        rules = self.outlook.position.rules
        turns = float(left) / float(USUAL_HAND * rules.players) if rules.keep_special else 1.0
        return self._extra * float(min(left, _PYRAMIDS)) * max(1.0, turns)

    def _utility(self, value: float, left: i64, first: i64, spent: i64) -> float:
        """Once `left` cubes remain for the turns from seat `first` on."""
        seat, against = self.outlook.position.seat, 0.0
        margins = self._margins(left, first)
        for rival in range(i64(len(margins))):
            if rival != seat:
                against += self._odds(seat, rival, margins[rival] + value, left, first, spent)
        half = -0.5 * math.log(against)
        return half / math.sqrt(1.0 + half * half)

    def _margins(self, left: i64, first: i64) -> list[float]:
        """The lead over each rival, less the value, which holds only their mean later points."""
        key = int(left * COLOURS + first)
        if key not in self._known:
            outlook, seat = self.outlook, self.outlook.position.seat
            shares = [self._order.share(left, first, other) for other in range(len(self._tracks))]
            own = self._tracks[seat]
            for other, share in enumerate(shares):
                own += outlook.stakes[other] * outlook.evaluator.overlooked(left, first, other)
                own -= 0.0 if other == seat else outlook.stakes[other] * share
            self._known[key] = [own - self._tracks[r] - share for r, share in enumerate(shares)]
        return self._known[key]

    def _threat(self, rival: i64) -> float:
        """How much worse a cube's points for that rival make the odds of the seat to act."""
        seat, half = self.outlook.position.seat, 0.5 * self.outlook.evaluator.cube
        if rival == seat:
            return 0.0
        worse = self._usual_odds(seat, rival, -half) - self._usual_odds(seat, rival, half)
        return max(worse, math.exp(-_SUREST))

    def _usual_odds(self, seat: i64, rival: i64, gain: float) -> float:
        """`_odds` if all turns go as usual, and the seat gains so many points besides."""
        left, first = self.outlook.left, self.outlook.position.seat
        later = self._order.share(left, first, seat) - self._order.share(left, first, rival)
        lead = self._tracks[seat] - self._tracks[rival] + later + gain
        return self._odds(seat, rival, lead, left, first, 0)

    def _odds(self, seat: i64, rival: i64, lead: float, left: i64, first: i64, spent: i64) -> float:
        """That the seat loses to the rival."""
        position, evaluator = self.outlook.position, self.outlook.evaluator
        players, total = position.rules.players, 0.0
        for other in range(players):
            total += self._order.share(left, first, other)
        pair = self._order.share(left, first, seat) + self._order.share(left, first, rival)
        # Between an even part of the cubes and the two seats' expected part, which is in doubt too.
        shared = float(left) * math.sqrt(2.0 * pair / (float(players) * total)) if left else 0.0
        own, theirs = position.resets(seat) - spent, position.resets(rival)
        ahead = self._race.log_odds(shared, lead / evaluator.cube, own, theirs)
        return math.exp(-max(-_SUREST, min(_SUREST, ahead)))
