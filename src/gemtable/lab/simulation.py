"""Bots against bots, with each one's results."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from gemtable.core.contract import Game, State
from gemtable.core.errors import BadSetup
from gemtable.core.results import sides
from gemtable.core.text import Json, Message
from gemtable.lab.arena import Entrant, Match, Outcome
from gemtable.lab.luck import Discount, adjusted_results
from gemtable.lab.output import make_folder, write
from gemtable.lab.stats import Estimate, Mean
from gemtable.lab.workers import hire

MAX_GAMES = 10**9


class Standing(NamedTuple):
    """The results of one bot, or of one seat."""

    name: str
    win_rate: Estimate
    """Ties are split."""
    score: Estimate
    lead: Estimate
    """Its side's total less the best other side's."""

    def to_json(self) -> Json:
        return {
            "name": self.name,
            "win_rate": self.win_rate.value,
            "ci95": self.win_rate.interval(),
            "mean_score": self.score.value,
            "score_ci95": self.score.interval(),
            "mean_lead": self.lead.value,
            "lead_ci95": self.lead.interval(),
        }

    def __str__(self) -> str:
        return f"{self.name}: wins {self.win_rate}, score {self.score}, lead {self.lead}"


class Summary(NamedTuple):
    """A match's results: `bots` in the order given, and `seats` whoever sat there."""

    game: Game
    seed: int
    games: int
    bots: list[Standing]
    seats: list[Standing]
    steps: Estimate
    adjusted: list[Estimate] | None = None
    """If asked for, each bot's win rate, or alone its score, with the luck taken out."""

    def to_json(self) -> Json:
        bots = [standing.to_json() for standing in self.bots]
        for bot, adjusted in zip(bots, self.adjusted or [], strict=False):
            bot.update(luck_adjusted=adjusted.value, luck_adjusted_ci95=adjusted.interval())
        return {
            "game": self.game.name,
            "players": self.game.players,
            "options": self.game.options,
            "seed": self.seed,
            "games": self.games,
            "bots": bots,
            "seats": [standing.to_json() for standing in self.seats],
            "mean_steps": self.steps.value,
        }

    def __str__(self) -> str:
        return "\n".join(map(str, self.bots))


class Scoreboard:
    """Adds up a match's games, which must come in order."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.games = 0
        self._bots = [(Mean(), Mean(), Mean()) for _ in match.bots]
        self._seats = [(Mean(), Mean(), Mean()) for _ in range(match.game.players)]
        self._steps = Mean()
        self._rotation: list[Outcome] = []
        self._adjusted = [Mean() for _ in match.bots]
        self._discount = Discount(len(match.bots))
        self._lucks: list[tuple[int, float, float]] = []

    def add(self, outcome: Outcome, adjusted: Sequence[float] = ()) -> None:
        """`adjusted` has each seat's result with the luck taken out, for every game or for none."""
        self.games += 1
        results = outcome.scores if len(sides(self.match.game)) == 1 else outcome.shares
        lucks = (result - less for result, less in zip(results, adjusted, strict=False))
        self._lucks += zip(outcome.seating, results, lucks, strict=False)
        self._rotation.append(outcome)
        if len(self._rotation) == self.match.rotation:
            self._close_rotation()

    def _close_rotation(self) -> None:
        by_bot: list[list[tuple[float, int, int]]] = [[] for _ in self._bots]
        by_seat: list[list[tuple[float, int, int]]] = [[] for _ in self._seats]
        for game in self._rotation:
            for seat, result in enumerate(zip(game.shares, game.scores, game.leads, strict=True)):
                by_bot[game.seating[seat]].append(result)
                by_seat[seat].append(result)
        for means, results in zip(self._bots + self._seats, by_bot + by_seat, strict=True):
            # Partners win together, so a bot in both seats of a team has still played one game.
            games = len(self._rotation)
            for mean, values in zip(means, zip(*results, strict=True), strict=True):
                mean.add(sum(values) * games / len(values), games)
        self._steps.add(sum(game.steps for game in self._rotation), len(self._rotation))
        if self._lucks:
            own = [[one for one in self._lucks if one[0] == bot] for bot in range(len(self._bots))]
            won, lucks = ([fmean(one[part] for one in some) for some in own] for part in (1, 2))
            for mean, even in zip(self._adjusted, self._discount.take(won, lucks), strict=True):
                mean.add(even * games, games)
        self._rotation.clear()
        self._lucks.clear()

    def summary(self) -> Summary:
        """The results, once all the games are in."""
        if self._rotation:
            self._close_rotation()
        match = self.match
        bots = _standings(match.names, self._bots)
        seats = _standings([f"seat {seat}" for seat in range(match.game.players)], self._seats)
        adjusted = [mean.estimate() for mean in self._adjusted if mean.count] or None
        steps = self._steps.estimate()
        return Summary(match.game, match.seed, self.games, bots, seats, steps, adjusted)


def _standings(names: list[str], means: list[tuple[Mean, Mean, Mean]]) -> list[Standing]:
    return [
        Standing(name, wins.rate(), score.estimate(), lead.estimate())
        for name, (wins, score, lead) in zip(names, means, strict=True)
    ]


def check_games(games: int) -> None:
    if not 1 <= games <= MAX_GAMES:
        raise BadSetup(Message("lab.range", name="games", value=games, high=MAX_GAMES))


def simulate(
    game: Game,
    bots: Sequence[Entrant],
    games: int = 100,
    seed: int = 0,
    *,
    workers: int = 1,
    scheduler: str | None = None,
    records: str | os.PathLike[str] | None = None,
    progress: Callable[[int], None] | None = None,
    luck: bool = False,
) -> Summary:
    """Play a `Match`. The results are the same for any number of workers.

    `scheduler` is the address of a Dask cluster to use instead of `workers` processes. `records` is
    a folder for every game's record, and `progress` is told how many games are done. With `luck`,
    the coach judges every roll and draw, for `Summary.adjusted`.
    """
    check_games(games)
    match = Match(game, bots, seed)
    board = Scoreboard(match)
    folder = None if records is None else Path(records)
    if folder is not None:
        make_folder(folder)
    with hire(workers, scheduler) as crew:
        job = partial(_play, match, folder is not None, luck)
        for outcome, adjusted, record in crew.map(job, range(games)):
            board.add(outcome, adjusted)
            if folder is not None:
                write(folder / f"{game.name}-{seed}-{board.games:06}.json", record)
            if progress is not None:
                progress(board.games)
    return board.summary()


def _play(
    match: Match, recorded: bool, luck: bool, number: int
) -> tuple[Outcome, list[float], str]:
    record = match.blank_record(number)

    def note(state: State, actor: int, action: int) -> None:
        record.events.append((actor, state.text(actor, action)))

    watch = note if recorded else None
    played = adjusted_results(match, number, watch) if luck else (match.play(number, watch)[1], [])
    return *played, record.dumps() if recorded else ""
