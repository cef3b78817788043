"""Many games stepped at once, as NumPy arrays. It needs no other library."""

import itertools
import os
import pickle
import weakref
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gemtable.adapters.far_shares import FarShare, process_context
from gemtable.adapters.settings import Rules, line_up, settle
from gemtable.adapters.shares import Now as Now
from gemtable.adapters.shares import Plan, Share
from gemtable.adapters.stepping import FORFEIT
from gemtable.bots.levels import Entrant
from gemtable.core.contract import Game, State
from gemtable.core.errors import BadSetup, IllegalAction
from gemtable.core.text import Message
from gemtable.core.words import shown, whole_number

if TYPE_CHECKING:
    from gemtable.adapters.sb3 import BatchVecEnv
    from gemtable.adapters.vector import BatchVectorEnv

MAX_BYTES = 16 << 30
"""The most that a batch's arrays may take."""
MAX_WORKERS = 256


def env(
    game: str | Game,
    size: int,
    *,
    seed: int | None = None,
    opponents: Entrant | Sequence[Entrant] | None = None,
    seat: int | None = None,
    workers: int = 1,
    illegal: str = "raise",
    **keywords: Any,
) -> "Batch":
    """`size` games, on `workers` processes of which this is one.

    With `opponents`, bots play all the seats but one: `seat`, or one drawn for each game. Further
    keywords: `reward`, `flat`, `max_steps`, `render_mode` and `gemtable.load`'s.
    """
    rules = settle(game, illegal=illegal, **keywords)
    if opponents is None and seat is not None:
        raise BadSetup(Message("adapters.seat_alone"))
    rivals = None if opponents is None else line_up(rules.game, opponents, seat)
    size = _count("size", size, MAX_BYTES // Plan(rules, 1, None, None).bytes())
    plan = Plan(rules, size, rivals, None if seat is None else int(seat))
    return Batch(plan, seed, min(size, _count("workers", workers, MAX_WORKERS)))


def _count(name: str, value: object, high: int) -> int:
    count = whole_number(value)
    if count is None or not 1 <= count <= high:
        raise BadSetup(Message("adapters.count", name=name, high=high, value=shown(value)))
    return count


def _seed(seed: object) -> int:
    number = whole_number(seed)
    if number is None:
        raise BadSetup(Message("adapters.seed", value=shown(seed)))
    return number


class Batch:
    """Games in which chance plays itself, and which start again when they finish."""

    def __init__(self, plan: Plan, seed: int | None, workers: int) -> None:
        self.rules: Rules = plan.rules
        self.game = plan.rules.game
        self.size = plan.size
        self._next_seed: int | None = _seed(int.from_bytes(os.urandom(7)) if seed is None else seed)
        self._running = False
        plan.seat_bots(0, 0)
        cuts = [self.size * worker // workers for worker in range(workers + 1)]
        self._numbers = [range(first, end) for first, end in itertools.pairwise(cuts)]
        self._far: list[FarShare] = []
        self._finalizer = weakref.finalize(self, _dismiss, self._far, os.getpid())
        memory = np.zeros(plan.bytes(), np.uint8) if workers == 1 else self._hire(plan)
        self.now, self._actions = plan.arrays(memory)
        """What `reset` and `step` return."""
        for array in vars(self.now).values():
            array.flags.writeable = False
        self._near = Share(plan, memory, self._numbers[0])
        self._rows = np.arange(self.size)

    def _hire(self, plan: Plan) -> Any:
        """Start the other processes; returns the memory that they share with this one."""
        try:
            pickle.dumps(plan)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise BadSetup(Message("adapters.cannot_send", why=str(error))) from error
        context = process_context()
        memory = context.RawArray("B", plan.bytes())
        self._far.extend(FarShare(context, plan, memory, part) for part in self._numbers[1:])
        return memory

    def reset(self, seed: int | None = None) -> Now:
        """Start a new game everywhere: the first of a seed, or without one the next."""
        if not self._finalizer.alive:
            raise IllegalAction(Message("adapters.closed"))
        self._running = False
        self._everywhere("reset", self._next_seed if seed is None else _seed(seed))
        self._next_seed, self._running = None, True
        return self.now

    def step(self, actions: ArrayLike) -> Now:
        """Take one action in each game, for the seat that is due there."""
        self._must_run()
        given = np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            kind, shape = str(given.dtype), str(given.shape)
            raise IllegalAction(Message("adapters.actions", size=self.size, kind=kind, shape=shape))
        in_range = (given >= 0) & (given < self.game.actions)
        legal = in_range & self.now.mask[self._rows, given * in_range]
        self._actions[:] = given
        if not legal.all():
            if self.rules.illegal == "raise":
                raise self._refusal(int(legal.argmin()), given)
            self._actions[~legal] = FORFEIT
        # If a bot fails, or the user interrupts, some games have moved and others have not.
        self._running = False
        self._everywhere("step")
        self._running = True
        return self.now

    def state(self, number: int) -> State:
        """A copy of that game's whole state, secrets included."""
        self._must_run()
        if number not in range(self.size):
            raise BadSetup(Message("adapters.no_game", number=shown(number), size=self.size))
        for share, numbers in zip(self._far, self._numbers[1:], strict=True):
            if number in numbers:
                share.ask("state", int(number))
                state: State = _raised(share.answer())
                return state
        return self._near.state(int(number))

    def finished(self) -> dict[int, State]:
        """The last state of each game that the last step finished, by its number."""
        self._must_run()
        return {number: state for part in self._everywhere("endings") for number, state in part}

    def gymnasium(self) -> "BatchVectorEnv":
        """This batch as a Gymnasium `VectorEnv`."""
        from gemtable.adapters import vector

        return vector.BatchVectorEnv(self)

    def sb3(self) -> "BatchVecEnv":
        """This batch as a Stable-Baselines3 `VecEnv`."""
        from gemtable.adapters import sb3

        return sb3.BatchVecEnv(self)

    def close(self) -> None:
        """End the other processes. The arrays stay readable."""
        self._running = False
        self._finalizer()

    def _must_run(self) -> None:
        if not self._running:
            alive = self._finalizer.alive
            raise IllegalAction(Message("adapters.not_running" if alive else "adapters.closed"))

    def _refusal(self, number: int, actions: NDArray[Any]) -> IllegalAction:
        state = self.state(number)
        cause = state.why_not(state.actor(), actions[number])
        assert cause is not None
        return IllegalAction(Message("adapters.in_game", number=number, cause=cause))

    def _everywhere(self, method: str, *arguments: object) -> list[Any]:
        for share in self._far:
            share.ask(method, *arguments)
        try:
            own = getattr(self._near, method)(*arguments)
        finally:
            answers = [share.answer() for share in self._far]
        return [own, *map(_raised, answers)]

    def __len__(self) -> int:
        return self.size

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _raised(answer: Any) -> Any:
    if isinstance(answer, Exception):
        raise answer
    return answer


def _dismiss(shares: list[FarShare], owner: int) -> None:
    """A forked process inherits its parent's batches, and must leave their workers alone."""
    while shares and os.getpid() == owner:
        shares.pop().close()
