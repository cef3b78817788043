"""A beam search through a solo game that knows all its rolls in advance."""

from gemtable import CHANCE, Game, State
from gemtable.bots.search import best_first
from gemtable.core.rng import Rng
from gemtable.core.strategy import Strategy, strategy_for
from gemtable.lab import Match

WIDTH = 300
BRANCHES = 12


def best_score(game: Game, seed: int, number: int) -> int:
    """The best score found on the dice of a match's game. They must not depend on the moves."""
    rolls: list[int] = []

    def note(state: State, actor: int, action: int) -> None:
        if actor == CHANCE:
            rolls.append(action)

    Match(game, ["random"], seed).play(number, note)
    strategy, beam = strategy_for(game), [game.start()]
    for roll in rolls:
        for state in beam:
            state.apply(CHANCE, roll)
        beam = _play_until_chance(strategy, beam)
    return max(state.scores()[0] for state in beam)


def _play_until_chance(strategy: Strategy, beam: list[State]) -> list[State]:
    rng = Rng(0)
    done = [state for state in beam if not state.legal(0)]
    busy = [state for state in beam if state.legal(0)]
    while busy:
        steps = [
            (lead, state, action)
            for state in busy
            for action, lead in best_first(strategy.rank(state, 0, rng))[:BRANCHES]
        ]
        steps.sort(key=lambda step: -step[0])
        distinct: dict[str, State] = {}
        for _, state, action in steps[:WIDTH]:
            after = state.copy()
            after.apply(0, action)
            distinct[repr(after.save())] = after
        done += [state for state in distinct.values() if not state.legal(0)]
        busy = [state for state in distinct.values() if state.legal(0)]
    return sorted(done, key=lambda state: -strategy.lead(state, 0))[:WIDTH]
