"""One numbered game of a match. All that happens in it follows from the seed and that number."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from gemtable.bots.levels import Bot, seated
from gemtable.bots.levels import Entrant as Entrant
from gemtable.bots.levels import name_of as name_of
from gemtable.core.contract import CHANCE, OVER, Game, State
from gemtable.core.dice import Dice
from gemtable.core.errors import BadSetup
from gemtable.core.records import Record
from gemtable.core.results import leads, shares, sides
from gemtable.core.rng import derive_seed
from gemtable.core.text import Message

Watcher: TypeAlias = Callable[[State, int, int], None]
"""Sees each state with the actor and the action that is about to be taken."""


class Outcome(NamedTuple):
    """How a game ended. Each list has an entry a seat."""

    seating: list[int]
    """Which of the match's bots sat there."""
    scores: list[int]
    shares: list[float]
    leads: list[int]
    steps: int


class Match:
    """Bots that meet again and again, moving one seat along each game.

    The games of one full rotation share their dice, so that luck falls alike on every bot. Where
    all the bots are the same that would only repeat a game, and each game has its own dice.
    """

    def __init__(self, game: Game, bots: Sequence[Entrant], seed: int = 0) -> None:
        """`bots` has one for each seat, one for each team, or one for all."""
        self.game = game
        self.seed = seed
        teams = sides(game)
        self.bots = list(bots) * len(teams) if len(bots) == 1 else list(bots)
        if len(self.bots) == game.players:
            self._places = list(range(game.players))
        elif len(self.bots) == len(teams):
            self._places = [teams.index(game.side(seat)) for seat in range(game.players)]
        else:
            raise BadSetup(Message("lab.bot_count", bots=len(bots), count=game.players))
        for entrant in self.bots:
            seated(entrant, 0, game)
        self.names = [name_of(entrant) for entrant in self.bots]
        alike = all(entrant == self.bots[0] for entrant in self.bots)
        self.rotation = 1 if alike else len(self.bots)
        """How many games in a row share their dice."""

    def seating(self, number: int) -> list[int]:
        """Each seat's bot. Every other rotation runs backwards, so that no bot always follows another."""
        count = len(self.bots)
        way = -1 if number // count % 2 else 1
        return [way * (place + number) % count for place in self._places]

    def play(self, number: int, watch: Watcher | None = None) -> tuple[State, Outcome]:
        """Play that game to its end."""
        seating = self.seating(number)
        choosers = [
            make_bot(self.bots[entrant], derive_seed(self.seed, "bot", number, seat)).choose
            for seat, entrant in enumerate(seating)
        ]
        dice = Dice(derive_seed(self.seed, "dice", number // self.rotation))
        state, steps = self.game.start(), 0
        while (actor := state.actor()) != OVER:
            action = dice.roll(state) if actor == CHANCE else choosers[actor](state, actor)
            if watch is not None:
                watch(state, actor, action)
            state.apply(actor, action)
            steps += 1
        return state, Outcome(seating, state.scores(), shares(state), leads(state), steps)

    def blank_record(self, number: int) -> Record:
        """A record, with no events yet, that says who played that game and where it belongs."""
        names = [self.names[entrant] for entrant in self.seating(number)]
        return Record(self.game, names=names, meta={"seed": self.seed, "number": number + 1})


def make_bot(entrant: Entrant, seed: int) -> Bot:
    return seated(entrant, seed)
