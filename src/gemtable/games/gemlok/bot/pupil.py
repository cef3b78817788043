"""Self-play, one turn deep."""

from collections.abc import Iterator

from gemtable.core.contract import CHANCE
from gemtable.core.network import Weights
from gemtable.core.pupil import Moment, Opinion, Pupil, doubles
from gemtable.core.rng import Rng
from gemtable.games.gemlok.bot.stages import stage_of
from gemtable.games.gemlok.bot.strategy import lookahead
from gemtable.games.gemlok.bot.terrain import terrain_of
from gemtable.games.gemlok.bot.weights import SHAPE
from gemtable.games.gemlok.game import Gemlok, GemlokState
from gemtable.games.gemlok.rules.actions import PLACE, REROLL
from gemtable.games.gemlok.rules.constants import ENDED, MOVING
from gemtable.games.gemlok.rules.dice import first_die

_KEPT = 14
"""How many endings of a turn are judged."""
_EXPLORING = 0.1
"""The share of turns that take some other good ending, so that near misses are judged well too."""
_SCATTERED = 0.5
"""The share of seats that set up at random, and not in the middle of their edge."""


class GemlokPupil(Pupil):
    shape = SHAPE

    def __init__(self, game: Gemlok, weights: Weights) -> None:
        self._game, self._search = game, lookahead(terrain_of(game.layout), weights)
        self._features = self._search.evaluator.features
        self.unit = self._features.unit

    def play(self, rng: Rng) -> Iterator[Moment]:
        search, state = self._search, self._set_up(rng)
        while state.phase != ENDED:
            now, stage = self._opinion(state), stage_of(state)
            seats, pawns = doubles(self._features.seats), doubles(self._features.pawns)
            _roll(state, rng)
            best = search.best_ending(state, _KEPT, 1 + rng.below(2))
            yield Moment(seats, now, self._opinion(best), stage=stage, items=pawns)
            if rng.fraction() < _EXPLORING:
                endings = search.endings(state, 24, 6)
                best = search.best_ending(endings[rng.below(len(endings))], 1, 1)
            state = best

    def _opinion(self, state: GemlokState) -> Opinion:
        evaluator = self._search.evaluator
        evaluator.estimate(state)
        spread = 0.0 if state.phase == ENDED else evaluator.spreads[stage_of(state)]
        return Opinion(list(evaluator.totals), spread)

    def _set_up(self, rng: Rng) -> GemlokState:
        state = self._game.start()
        for seat in range(self._game.players):
            scattered = rng.fraction() < _SCATTERED
            for square in self._game.layout.standard_places(seat):
                state.play(seat, state.sample(seat, rng) if scattered else PLACE + square)
        while state.round == 0:
            state.play(CHANCE, state.sample(CHANCE, rng))
        return state


def _roll(state: GemlokState, rng: Rng) -> None:
    """Roll a turn's dice, and on a first turn roll until no GEMLOK shows."""
    while state.phase != MOVING or state.rerolls():
        if state.phase == MOVING:
            state.play(state.turn, REROLL + first_die(state.rerolls()))
        state.play(CHANCE, state.sample(CHANCE, rng))


pupil = GemlokPupil
