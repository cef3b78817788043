"""The questions that the balance lab asks of one game only. Its `study` module holds a `STUDY`."""

from collections.abc import Callable, Mapping, Sequence
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from gemtable.core.contract import CHANCE, Game, State

Unit: TypeAlias = Literal["share", "points", "count"]

PLACES = ("1st", "2nd", "3rd", "4th")
"""Labels for an order of play."""


class Says(NamedTuple):
    """Sentences for a figure that stands out, without their capital and full stop.

    They may name its `{label}` and `{value}`, the `{par}`, and the `{gap}` between the two.
    """

    above: str = "{label} stands at {value}, above {par}"
    below: str = "{label} stands at {value}, below {par}"
    warns: bool = True
    """Whether that is a flaw in the game, and not just a fact about it."""


BY_ORDER = Says(
    "whoever plays {label} wins too often: {value} of games, where {par} would be even",
    "whoever plays {label} wins too seldom: {value} of games, where {par} would be even",
)


def strength(what: str, measure: str) -> Says:
    """For things that should be worth alike, such as `strength("the card {label}", "gains {value}")`."""
    return Says(f"{what} is too strong: it {measure}", f"{what} is too weak: it {measure}")


class Question(NamedTuple):
    """One chart: the mean of the values noted under each label."""

    title: str
    method: str
    """What is measured, and how far it can be trusted."""
    unit: Unit = "points"
    par: float | Literal["average", "fair"] | None = None
    """What the labels are judged against: a number, their average, or an equal share of the wins."""
    ranked: bool = True
    """Whether the labels go by their values, and not by their names."""
    says: Says = Says()
    draw: Callable[[str], str] | None = None
    """Gives a label's picture, as HTML."""


class Notes:
    """What the lab writes down during one game. A game's subclass watches for more."""

    questions: ClassVar[tuple[Question, ...]] = ()
    """Asked at the report's main table."""
    fairness: ClassVar[tuple[Question, ...]] = ()
    """Asked at every player count, beside the seats' advantage."""
    length_unit: ClassVar[str] = "decisions"

    def __init__(self, game: Game) -> None:
        self.game = game
        self.length = 0
        self.ending = ""
        """Why the game ended, where there is more than one way."""
        self.answers: dict[str, dict[str, list[float]]] = {}
        """By question and label: the sum of the values, and how many they are."""

    def watch(self, state: State, actor: int, action: int) -> None:
        """See a state and the action that is about to be taken."""
        self.length += actor != CHANCE

    def finish(self, state: State) -> None:
        """See the last state."""

    def note(self, question: Question, label: str, value: float, count: int = 1) -> None:
        """Write down a value, or the sum of `count` values."""
        entry = self.answers.setdefault(question.title, {}).setdefault(label, [0, 0])
        entry[0] += value
        entry[1] += count


class Trial(NamedTuple):
    """Further games at the main table, set up to answer the questions of `notes`."""

    notes: type[Notes]
    options: Mapping[str, object]
    at_random: str = ""
    """Actions whose text starts with this word are chosen by lot, so that taste biases nothing."""


class Sweep(NamedTuple):
    """Every choice of an option in turn, on the same dice, compared by mean score."""

    title: str
    option: str
    players: int


class Study(NamedTuple):
    notes: type[Notes] = Notes
    trials: tuple[Trial, ...] = ()
    sweeps: tuple[Sweep, ...] = ()
    players: tuple[int, ...] = (2, 1, 3, 4)
    """The player counts to study unless others are asked for. The first is the main table."""
    aims: tuple[tuple[str, str], ...] = ()
    """Words for `gemtable tune --aim`, each with the title of a question or a sweep."""


def edge(points: Sequence[int], seat: int) -> float:
    """A seat's points, less the average of its rivals'."""
    return points[seat] - (sum(points) - points[seat]) / (len(points) - 1)


def study_for(game: Game) -> Study:
    module = game.spec.part("study")
    return Study() if module is None else Study(*module.STUDY)
