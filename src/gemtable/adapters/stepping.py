# mypyc: compile
"""The batch environment's inner loop: a row of games, each always at a seat's decision."""

from collections.abc import Callable
from typing import Any, Final, NamedTuple, final

from librt.vecs import vec
from mypy_extensions import i64

from gemtable.adapters.rewards import payoffs
from gemtable.core.contract import CHANCE, OVER, Game, State
from gemtable.core.entries import Entries, Places, TensorWriter
from gemtable.core.errors import BadSetup
from gemtable.core.rng import Rng, derive_seed
from gemtable.core.text import Message

FORFEIT: Final = -1
_ANY: Final = -1
_MOST_STARTS: Final = 1000


class Ending(NamedTuple):
    """A game that the last step finished."""

    place: int
    state: State
    truncated: bool
    forfeited: bool


@final
class Slot:
    """One game after another. The luck of each follows from the seed, the slot and its turn."""

    def __init__(self, state: State, seed: int) -> None:
        self.state = state
        self.starts = Rng(seed)
        self.luck = Rng(0)
        #: Chooses for `random` opponents, and `whim` for the learner's random actions.
        self.rivals = Rng(0)
        self.whim = Rng(0)
        self.learner: i64 = _ANY
        #: A bot for each seat; None for the learner and for `random`.
        self.bots: list[Any] = []
        self.steps: i64 = 0
        #: The scores that have been paid out as rewards.
        self.paid = vec[i64]([0] * state.game.players)


@final
class Row:
    def __init__(
        self,
        game: Game,
        writer: TensorWriter,
        size: int,
        words: int,
        by_score: bool,
        max_steps: int | None,
        seat: int | None,
        seat_bots: Callable[[int, int], list[Any]] | None,
    ) -> None:
        """`seat_bots(learner, seed)` gives a new game's `Slot.bots`; without it, there are none."""
        self.first = game.start()
        self.players: i64 = game.players
        self.actions: i64 = game.actions
        self.writer = writer
        self.by_score = by_score
        self.max_steps: i64 = -1 if max_steps is None else min(max_steps, 1 << 60)
        self.seat: i64 = _ANY if seat is None else seat
        self.seat_bots = seat_bots
        self.slots: list[Slot] = []
        #: What `reset` and `step` leave: the tensors' changes, the masks' ones and the rewards,
        self.tensors: Final = Entries(size * words)
        self.masks: Final = Places()
        self.rewards: Final = Entries(0)
        #: and for each game the seat that is due, and a random legal action.
        self.seats: Final = vec[i64]([0] * size)
        self.randoms: Final = vec[i64]([0] * size)

    def seed(self, seed: int, numbers: range) -> None:
        """`numbers` are the games' places in the whole batch."""
        self.slots = [Slot(self.first, derive_seed(seed, "slot", number)) for number in numbers]

    def state(self, place: int) -> State:
        return self.slots[place].state.copy()

    def reset(self) -> None:
        """Begin new games, for arrays of zeros."""
        self._rewind()
        self.tensors.forget()
        for place in range(i64(len(self.slots))):
            self._begin(self.slots[place])
            self._observe(place, self.slots[place])

    def step(self, actions: vec[i64]) -> list[Ending]:
        """One legal action in every game, or `FORFEIT`."""
        self._rewind()
        endings: list[Ending] = []
        for place in range(i64(len(self.slots))):
            slot, action, seat = self.slots[place], actions[place], self.seats[place]
            state, forfeited, over = slot.state, action == FORFEIT, False
            if not forfeited:
                state.play(seat, action)
                over = not _play_on(slot)
            slot.steps += 1
            if self.by_score or over or forfeited:
                self._pay(slot, seat if forfeited else _ANY, self.rewards)
            self.rewards.skip(self.players)
            if over or forfeited or slot.steps == self.max_steps:
                endings.append(Ending(place, state, not (over or forfeited), forfeited))
                self._begin(slot)
            self._observe(place, slot)
        return endings

    def _rewind(self) -> None:
        self.tensors.rewind()
        self.rewards.rewind()
        self.masks.count = 0

    def _observe(self, place: i64, slot: Slot) -> None:
        state, first = slot.state, place * self.actions
        seat = state.actor()
        self.writer.write(state, seat, self.tensors)
        legal = state.moves(seat)
        for action in legal:
            self.masks.add(first + action)
        self.seats[place] = seat
        self.randoms[place] = legal[slot.whim.below(len(legal))]

    def _pay(self, slot: Slot, offender: i64, rewards: Entries) -> None:
        if self.by_score:
            scores = slot.state.scores()
            for seat in range(self.players):
                score: i64 = scores[seat]
                rewards.put(seat, float(score - slot.paid[seat] - (1 if seat == offender else 0)))
                slot.paid[seat] = score
        elif offender != _ANY:
            rewards.put(offender, -1.0)
        else:
            for index, payoff in enumerate(payoffs(slot.state)):
                rewards.put(index, payoff)

    def _begin(self, slot: Slot) -> None:
        """Start the slot's next game that has a decision for the learner."""
        slot.steps = 0
        for seat in range(self.players):
            slot.paid[seat] = 0
        for _ in range(_MOST_STARTS):
            slot.state = self.first.copy()
            slot.luck.restart(slot.starts.mark())
            slot.rivals.restart(slot.starts.mark())
            slot.whim.restart(slot.starts.mark())
            if self.seat_bots is not None:
                slot.learner = slot.rivals.below(self.players) if self.seat == _ANY else self.seat
                slot.bots = self.seat_bots(slot.learner, slot.rivals.mark())
            if _play_on(slot):
                return
        raise BadSetup(Message("adapters.no_decision"))


def _play_on(slot: Slot) -> bool:
    """Let chance and the opponents act. False if the game is then over."""
    state = slot.state
    while True:
        actor = state.actor()
        if actor == CHANCE:
            state.play(actor, state.sample(actor, slot.luck))
        elif actor == OVER or slot.learner == _ANY or actor == slot.learner:
            return actor != OVER
        elif slot.bots[actor] is None:
            state.play(actor, state.sample(actor, slot.rivals))
        else:
            state.apply(int(actor), slot.bots[actor].choose(state, actor))
