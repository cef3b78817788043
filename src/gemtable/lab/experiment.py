"""What the lab's experiments have in common."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from typing import Any

from gemtable.core.contract import Game
from gemtable.core.results import sides
from gemtable.core.study import Question
from gemtable.lab.figures import Chart, Outlier, figure
from gemtable.lab.stats import Mean
from gemtable.lab.watching import Row

FAIRNESS = "Seats and colours"
SHAPE = "Length, margins and endings"
SKILL = "Skill against luck"
WORTH = "What things are worth"
VERSUS = "A against B"
SECTIONS = (VERSUS, FAIRNESS, SHAPE, SKILL, WORTH)


class Experiment:
    """Numbered jobs that any worker can do, and running totals of their results."""

    job: Callable[[int], Any]
    """Can be pickled, depends on its number alone, and returns what JSON can hold."""
    jobs: int
    games_a_job = 1
    arm = ""
    """Whose its charts are, unless they say."""
    titles: Collection[str] = ()
    """Of the charts that a tuning may aim at."""

    def add(self, number: int, result: Any) -> None:
        """Take in a job's result. They come in order."""
        raise NotImplementedError

    def charts(self) -> Iterator[tuple[str, Chart]]:
        """The findings, each under the title of its section."""
        raise NotImplementedError

    def outliers(self) -> Iterator[Outlier]:
        return iter(())


class Answers:
    """The totals of a game's own questions. The values from one game count as one group."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._means: dict[str, dict[str, Mean]] = defaultdict(lambda: defaultdict(Mean))

    def add(self, row: Row) -> None:
        for title, labels in row["answers"].items():
            for label, (total, count) in labels.items():
                self._means[title][label].add(total, int(count))

    def charts(self, section: str, questions: tuple[Question, ...]) -> Iterator[tuple[str, Chart]]:
        for question in questions:
            if means := self._means.get(question.title):
                yield section, self._chart(question, means)

    def _chart(self, question: Question, means: dict[str, Mean]) -> Chart:
        figures = [figure(label, means[label], question.unit) for label in sorted(means)]
        if draw := question.draw:
            figures = [one._replace(picture=draw(one.label)) for one in figures]
        if question.ranked:
            figures.sort(key=lambda one: -one.estimate.value)
        par = question.par
        if par == "fair":
            par = fair_share(self._game)
        elif par == "average":
            par = sum(m.total for m in means.values()) / sum(m.count for m in means.values())
        table = table_name(self._game)
        about = (question.title, question.method, question.unit)
        return Chart(*about, figures, par, table, says=question.says)


def fair_share(game: Game) -> float:
    return 1 / len(sides(game))


def table_name(game: Game) -> str:
    return "solo" if game.players == 1 else f"{game.players} players"


def seat_name(game: Game, seat: int) -> str:
    return f"seat {seat}, {game.colour(seat)}"
