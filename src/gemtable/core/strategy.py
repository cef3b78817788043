# mypyc: compile
"""What a game knows about playing itself well. The bots and the coach are built on it."""

import math
import time
from typing import Final, TypeVar, cast, final

from mypy_extensions import i64, mypyc_attr

from gemtable.core.contract import OVER, Game, State
from gemtable.core.leads import chance_of
from gemtable.core.network import Weights
from gemtable.core.rng import Rng
from gemtable.core.text import Message
from gemtable.core.weight_files import trained_paths
from gemtable.core.weights import Need, chosen, learning_part

_TRIALS: Final = 24
_State = TypeVar("_State", bound=State)


def after(state: _State, actor: i64, action: i64) -> _State:
    """A copy of the state, with a legal action played."""
    trial = cast(_State, state.copy())
    trial.play(actor, action)
    return trial


class OutOfTime(Exception):
    """`Budget.check` found the cap passed. A search catches it, and answers with what it has."""


@final
class Budget:
    """How much a search may do. It is counted in work, so a seed repeats a game on any machine."""

    def __init__(self, work: int, seconds: float | None = None) -> None:
        """`seconds` is a live table's cap on top of that."""
        self.work: i64 = work
        self.seconds = seconds
        self.deadline: float = math.inf if seconds is None else time.monotonic() + seconds

    def spend(self, work: i64) -> None:
        self.work -= work

    def out_of_time(self) -> bool:
        """Whether the cap has passed. It reads the clock, so ask between batches of work."""
        return self.deadline != math.inf and time.monotonic() >= self.deadline

    def check(self) -> None:
        """Leave a piece of work that is of no use half done, once the cap has passed."""
        if self.out_of_time():
            raise OutOfTime

    def fit(self, work_a_second: float) -> None:
        """Plan no more work than the cap allows, since a small search beats a broken-off one."""
        if self.seconds is not None and self.seconds * work_a_second < float(self.work):
            self.work = int(max(0.0, self.seconds) * work_a_second)


@mypyc_attr(allow_interpreted_subclasses=True)
class Strategy:
    """Judgement in points of *lead*: a side's final total less its best rival's, or a solo score.

    The methods here suit any game. A game's `strategy` module overrides them in a subclass, and
    has a function `strategy(game)` that makes one. Each bot has an instance of its own, and hands
    it only states that its seat may see, which it must leave unchanged.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        #: `easy` takes a move that is this many points worse about a third as often as the best.
        self.slack: float = 2.0
        #: A gap of at most this many points is within the coach's own error, and gets no blame.
        self.noise: float = 0.5
        #: What `easy` gives away in a decision, on average. A review's grades are shares of it.
        self.lapse: float = 1.0
        #: The coach scales leads by this for its chances, where `spread` alone errs in a crowd.
        self.sureness: float = 1.0
        #: The work of one of `expert`'s decisions; a turn's decisions take about a second in all.
        self.effort: int = 20_000
        #: How many of `rank`'s best moves the rollouts compare.
        self.width: int = 6
        #: Weights to use in place of those that would be found, by `Need.key`. Set before any search.
        self.given: dict[str, Weights | None] = {}

    def weights(self, need: Need) -> Weights | None:
        return chosen(self.game, need, self.given)

    def set_weights_aside(self) -> None:
        """From now on search by rules of thumb, as `strong` does."""

    def lead(self, state: State, seat: i64) -> float:
        """The lead that the seat can expect, judged without search. Exact once the game is over."""
        return self.standing(state, seat)

    def spread(self, state: State) -> float:
        """The lead, above 0, that makes the odds of winning from here e to 1."""
        return 5.0

    def rank(self, state: State, seat: i64, rng: Rng) -> list[tuple[int, float]]:
        """`normal`'s opinion: legal actions with the lead that each promises, in any order.

        It may leave out actions that it finds poor, but never all. The choice of the best must
        bring a turn to its end when it is repeated.
        """
        moves = state.moves(seat)
        totals = [0.0] * len(moves)
        luck = Rng(0)
        for _ in range(_TRIALS if len(moves) > 1 else 1):
            mark = rng.mark()
            for index, action in enumerate(moves):
                trial = after(state, seat, action)
                luck.restart(mark)
                trial.play_out(luck)
                totals[index] += self.standing(trial, seat)
        trials = _TRIALS if len(moves) > 1 else 1
        return [(action, totals[index] / trials) for index, action in enumerate(moves)]

    def quick(self, state: State, seat: i64, rng: Rng) -> i64:
        """A sensible legal action found very fast, for rollouts."""
        return state.sample(seat, rng)

    def far_enough(self, root: State, state: State) -> bool:
        """Whether a rollout from `root` may stop at `state` and trust `lead`."""
        return False

    def search(
        self, state: State, seat: i64, budget: Budget, rng: Rng
    ) -> list[tuple[int, float]] | None:
        """The game's own deep search for `strong` and `expert`, answering as `rank` does.

        None leaves the decision to rollouts of `rank`'s best moves, played on by `quick`; each of
        their steps is one unit of work. Past the budget's cap it may take about as long as `rank`.
        """
        return None

    def in_points(self, state: State, seat: i64, leads: dict[int, float]) -> dict[int, float]:
        """The mean final leads that hints show for the actions which `search` gave those leads.

        They differ where a search plays for the win, and gives leads that stand for its odds.
        """
        return leads

    def lead_in_points(self, state: State, seat: i64, lead: float) -> float:
        """The mean final lead of a state whose `lead` is that. They differ as for `in_points`."""
        return lead

    def reason(self, state: State, seat: int, action: int) -> Message:
        """What a legal action has going for it, in the game's words, for a hint."""
        return Message("core.reason", text=state.write(seat, action))

    def standing(self, state: State, seat: i64) -> float:
        """The lead by the scores as they stand."""
        game = self.game
        totals = [0] * game.players
        for other, score in enumerate(state.scores()):
            totals[game.side(other)] += score
        own = game.side(seat)
        rivals = [totals[s] for s in range(game.players) if s != own and game.side(s) == s]
        return float(totals[own] - (max(rivals) if rivals else 0))

    def winning_chance(self, state: State, lead: float) -> float:
        """The chance, from 0 to 1, that a lead in this state holds against the best rival."""
        if state.actor() == OVER:
            return 0.5 if lead == 0 else 1.0 if lead > 0 else 0.0
        return chance_of(lead, self.spread(state))


def strategy_for(game: Game, given: dict[str, Weights | None] | None = None) -> Strategy:
    """A new instance of the game's own strategy, or of the general one. See `Strategy.given`."""
    spec = game.spec
    module = spec.part("strategy")
    made: Strategy = Strategy(game) if module is None else module.strategy(game)
    made.given = given or {}
    if spec.part("weights") is None and (given or trained_paths(spec)):
        made = learning_part(spec, "weights").schooled(made)
    return made
