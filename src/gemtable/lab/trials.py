"""Experiments beyond self-play: unequal bots, and a game's own trials and sweeps."""

from collections.abc import Iterator
from functools import partial
from statistics import fmean

from gemtable.core.contract import Game, State
from gemtable.core.results import sides
from gemtable.core.rng import Rng, derive_seed
from gemtable.core.study import Says, Sweep, Trial
from gemtable.lab.arena import Entrant, Match, make_bot, name_of
from gemtable.lab.experiment import SKILL, WORTH, Answers, Experiment, fair_share, table_name
from gemtable.lab.figures import Chart, difference, figure
from gemtable.lab.stats import Mean
from gemtable.lab.watching import Row, watched

_SKILL = Says(
    "skill shows: in {label}, the first wins {value} of games, where luck alone gives {par}",
    "in {label}, the first wins only {value} of games, where luck alone gives {par}",
    warns=False,
)


def _rotation(match: Match, number: int) -> list[tuple[float, int]]:
    """The first bot's share of the win and its lead, from each seat on one set of dice."""
    results = []
    for game in range(number * match.rotation, (number + 1) * match.rotation):
        outcome = match.play(game)[1]
        seat = outcome.seating.index(0)
        results.append((outcome.shares[seat], outcome.leads[seat]))
    return results


def _side_by_side(matches: list[Match], number: int) -> list[tuple[float, int]]:
    """The same for two solo games on one set of dice."""
    first, second = (match.play(number)[1].scores[0] for match in matches)
    return [(0.5 if first == second else float(first > second), first - second)]


class Skill(Experiment):
    """One bot against a table of another."""

    def __init__(self, game: Game, bot: Entrant, rival: Entrant, games: int, seed: int) -> None:
        self._game = game
        self._label = f"{name_of(bot)} against {name_of(rival)}"
        if game.players == 1:
            self.job = partial(_side_by_side, [Match(game, [one], seed) for one in (bot, rival)])
            self.games_a_job = 2
        else:
            match = Match(game, [bot, *[rival] * (len(sides(game)) - 1)], seed)
            self.job, self.games_a_job = partial(_rotation, match), match.rotation
        self.jobs = -(-games // self.games_a_job)
        self._wins, self._lead, self._always = Mean(), Mean(), Mean()

    def add(self, number: int, result: list[tuple[float, int]]) -> None:
        self._wins.add(sum(share for share, _ in result), len(result))
        self._lead.add(sum(lead for _, lead in result), len(result))
        self._always.add(all(share == 1 for share, _ in result))

    def charts(self) -> Iterator[tuple[str, Chart]]:
        alone = self._game.players == 1
        chart = partial(Chart, table=table_name(self._game))
        method = "Both meet the same dice. Pure luck would give a fair share, and pure skill 100%."
        wins = [figure(self._label, self._wins, "share")]
        par = 0.5 if alone else fair_share(self._game)
        yield SKILL, chart("Wins of the first bot", method, "share", wins, par, says=_SKILL)
        method = "Its final total less the best rival's."
        lead = [figure(self._label, self._lead, "points")]
        yield SKILL, chart("Lead of the first bot", method, "points", lead)
        if not alone:
            method = "Sets of dice on which it won from every seat. On the rest, luck had a say."
            always = [figure(self._label, self._always, "share")]
            yield SKILL, chart("Wins whatever the luck", method, "share", always)


class _ByLot:
    """A bot that draws lots where all its actions start with a given word."""

    def __init__(self, entrant: Entrant, verb: str, seed: int) -> None:
        self._bot, self._verb = make_bot(entrant, seed), verb
        self._rng = Rng(derive_seed(seed, "lots"))

    def choose(self, state: State, seat: int) -> int:
        legal = state.legal(seat)
        if all(state.text(seat, action).partition(" ")[0] == self._verb for action in legal):
            return legal[self._rng.below(len(legal))]
        return self._bot.choose(state, seat)


class OwnTrial(Experiment):
    def __init__(self, game: Game, trial: Trial, bot: Entrant, games: int, seed: int) -> None:
        game = game.spec.build(game.players, game.edition, {**game.options, **trial.options})
        entrant = partial(_ByLot, bot, trial.at_random) if trial.at_random else bot
        self.job, self.jobs = partial(watched, Match(game, [entrant], seed), trial.notes), games
        self._questions = trial.notes.questions
        self.titles = [question.title for question in self._questions]
        self._answers = Answers(game)

    def add(self, number: int, result: Row) -> None:
        self._answers.add(result)

    def charts(self) -> Iterator[tuple[str, Chart]]:
        return self._answers.charts(WORTH, self._questions)


def _mean_scores(matches: list[Match], number: int) -> list[float]:
    return [fmean(match.play(number)[1].scores) for match in matches]


class OwnSweep(Experiment):
    def __init__(self, game: Game, sweep: Sweep, bot: Entrant, games: int, seed: int) -> None:
        option = next(option for option in game.spec.options if option.name == sweep.option)
        self._title, self._choices = sweep.title, option.choices_in(game.edition)
        # What was chosen seat by seat does not fit a table of another size.
        kept = {key: value for key, value in game.options.items() if not isinstance(value, list)}
        tables = [
            game.spec.build(sweep.players, game.edition, {**kept, option.name: choice})
            for choice in self._choices
        ]
        self._table, self.titles = table_name(tables[0]), [sweep.title]
        self.job = partial(_mean_scores, [Match(table, [bot], seed) for table in tables])
        self.jobs, self.games_a_job = games if len(tables) > 1 else 0, len(tables)
        self._scores = [Mean() for _ in tables]
        self._edges = [Mean() for _ in tables]

    def add(self, number: int, result: list[float]) -> None:
        average = fmean(result)
        for score, edge, value in zip(self._scores, self._edges, result, strict=True):
            score.add(value)
            edge.add(value - average)

    def charts(self) -> Iterator[tuple[str, Chart]]:
        if not self.jobs:
            return
        figures = [
            difference(choice, edge, "points", score=score)
            for choice, score, edge in zip(self._choices, self._scores, self._edges, strict=True)
        ]
        figures.sort(key=lambda one: -one.estimate.value)
        method = "The score with each, less the mean of all of them on the same dice."
        says = Says(
            "{label} is too strong: it scores {gap} points more than the mean of all",
            "{label} is too weak: it scores {gap} points less than the mean of all",
        )
        yield WORTH, Chart(self._title, method, "points", figures, 0.0, self._table, says=says)
