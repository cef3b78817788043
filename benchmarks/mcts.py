"""One of our bots against OpenSpiel's stock MCTS bot, playing through the OpenSpiel adapter.

    python -m benchmarks.mcts [GAME ...] [--games N] [--simulations N] [--workers N]

The rival is `open_spiel.python.algorithms.mcts.MCTSBot`, with one random rollout a simulation and
the customary UCT constant, 2. Like ours, it is shown only what its seat may see.
The seats rotate on paired dice.
"""

import argparse
import time
from functools import partial

import numpy as np
import pyspiel
from open_spiel.python.algorithms import mcts

import gemtable
from gemtable import Bot, Game, State
from gemtable.adapters.openspiel import NAMES, SpielState
from gemtable.adapters.rewards import payoffs
from gemtable.core.rng import Rng
from gemtable.lab import Match
from gemtable.lab.arena import Outcome
from gemtable.lab.simulation import Scoreboard
from gemtable.lab.workers import hire


class _CompiledRollout(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    """The stock evaluator's one random rollout, played by the engine, which buys the rival more of them."""

    def __init__(self, seed: int) -> None:
        super().__init__()
        self._rng = Rng(seed)

    def evaluate(self, state: SpielState) -> list[float]:
        rest = state.inner.copy()
        rest.play_out(self._rng)
        return payoffs(rest)


class StockMcts:
    def __init__(self, simulations: int, seed: int) -> None:
        self._simulations = simulations
        self._rollout = _CompiledRollout(seed)
        self._guesses = Rng(seed + 1)
        self._luck = np.random.RandomState(seed % 2**32)
        self._game: pyspiel.Game | None = None

    def choose(self, state: State, seat: int) -> int:
        legal = state.legal(seat)
        if len(legal) == 1:
            return legal[0]
        self._game = game = self._game or pyspiel.load_game(NAMES[state.game.name])
        position = game.new_initial_state()
        position.inner = seen = state.seen_by(seat)
        # In OpenSpiel the lower seats act first, so what they did in secret is guessed at random.
        while (actor := seen.actor()) != seat:
            seen.play(actor, seen.sample(actor, self._guesses))
        bot = mcts.MCTSBot(game, 2.0, self._simulations, self._rollout, random_state=self._luck)
        return int(bot.step(position))


class _Timed:
    def __init__(self, bot: Bot, clock: list[float], entry: int) -> None:
        self._bot, self._clock, self._entry = bot, clock, entry

    def choose(self, state: State, seat: int) -> int:
        start = time.process_time()
        action = self._bot.choose(state, seat)
        self._clock[self._entry] += time.process_time() - start
        return action


def _play(game: Game, asked: argparse.Namespace, number: int) -> tuple[Outcome, list[float]]:
    """A game's outcome, and the CPU seconds that each side thought."""
    clock = [0.0, 0.0]

    def ours(seed: int) -> Bot:
        return _Timed(gemtable.bot(asked.bot, seed, effort=asked.effort), clock, 0)

    def theirs(seed: int) -> Bot:
        return _Timed(StockMcts(asked.simulations, seed), clock, 1)

    return Match(game, [ours, theirs], asked.seed).play(number)[1], clock


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="GAME")
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--effort", type=float, default=1.0, help="scales our bot's search")
    parser.add_argument("--simulations", type=int, default=200, help="the rival's, a decision")
    parser.add_argument("--games", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=1)
    asked = parser.parse_args()
    print(f"{asked.bot} against MCTS with {asked.simulations} simulations, {asked.games} games")
    with hire(asked.workers) as crew:
        for name in asked.names or gemtable.games():
            game = gemtable.load(name, players=2)
            board = Scoreboard(Match(game, [asked.bot, partial(StockMcts, 1)], asked.seed))
            ours = theirs = 0.0
            for outcome, clock in crew.map(partial(_play, game, asked), range(asked.games)):
                board.add(outcome)
                ours, theirs = ours + clock[0] / asked.games, theirs + clock[1] / asked.games
            result = board.summary().bots[0]
            thinking = f"CPU seconds a game {ours:.1f} against {theirs:.1f}"
            print(f"{name}: wins {result.win_rate}, lead {result.lead}; {thinking}", flush=True)


if __name__ == "__main__":
    main()
