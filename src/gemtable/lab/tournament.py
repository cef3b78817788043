"""A round robin: every bot against every other, all on the same dice."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations
from typing import NamedTuple

from gemtable.bots import LEVELS
from gemtable.core.contract import Game
from gemtable.core.errors import BadSetup
from gemtable.core.names import distinct
from gemtable.core.results import sides
from gemtable.core.text import Json, Message
from gemtable.core.words import match, unknown
from gemtable.lab.arena import Entrant, Match, name_of
from gemtable.lab.ratings import Score, ratings
from gemtable.lab.simulation import check_games
from gemtable.lab.stats import Estimate, Mean
from gemtable.lab.workers import hire

MAX_BOTS = 64
_ANCHORS = ("normal", "strong", "easy", "expert", "random")
"""The levels, in the order in which they are preferred as the anchor."""


class Rated(NamedTuple):
    name: str
    rating: Estimate
    """Elo points above the anchor."""
    win_rate: Estimate
    """Over all its games, with ties split."""


class Pair(NamedTuple):
    """Two bots' games, as the first saw them."""

    first: str
    second: str
    win_rate: Estimate
    lead: Estimate


class Results(NamedTuple):
    game: Game
    seed: int
    games: int
    """Of each pair."""
    anchor: str
    ratings: list[Rated]
    """Best first."""
    pairs: list[Pair]

    def to_json(self) -> Json:
        return {
            "game": self.game.name,
            "players": self.game.players,
            "options": self.game.options,
            "seed": self.seed,
            "games": self.games,
            "anchor": self.anchor,
            "bots": [
                {
                    "name": rated.name,
                    "rating": rated.rating.value,
                    "rating_ci95": rated.rating.interval(),
                    "win_rate": rated.win_rate.value,
                    "ci95": rated.win_rate.interval(),
                }
                for rated in self.ratings
            ],
            "pairs": [
                {
                    "bots": [pair.first, pair.second],
                    "win_rate": pair.win_rate.value,
                    "ci95": pair.win_rate.interval(),
                    "mean_lead": pair.lead.value,
                    "lead_ci95": pair.lead.interval(),
                }
                for pair in self.pairs
            ],
        }


class Tournament:
    """Each pair plays each set of dice twice, changing seats, so `games` is rounded up to even.

    `anchor` is the level that is rated 0, and joins the field if it is not in it. By default it is
    the field's level nearest to `normal`, or else `normal`.
    """

    def __init__(
        self,
        game: Game,
        bots: Sequence[Entrant],
        games: int = 100,
        seed: int = 0,
        anchor: str | None = None,
    ) -> None:
        check_games(games)
        if len(sides(game)) != 2:
            raise BadSetup(Message("lab.two_sides", count=len(sides(game))))
        field = [match(bot, LEVELS) or bot for bot in bots]
        level = match(
            anchor or next((name for name in _ANCHORS if name in field), "normal"), LEVELS
        )
        if level is None:
            raise BadSetup(Message("lab.anchor", cause=unknown(anchor, LEVELS)))
        field += [] if level in field else [level]
        if not 2 <= len(field) <= MAX_BOTS:
            raise BadSetup(Message("lab.field", high=MAX_BOTS, count=len(bots)))
        self.game, self.games, self.seed = game, games + games % 2, seed
        self._names, self._anchor = distinct(map(name_of, field)), field.index(level)
        self._pairs = list(combinations(range(len(field)), 2))
        self._matches = [Match(game, [field[a], field[b]], seed) for a, b in self._pairs]
        self.total_games = self.games * len(self._pairs)

    def play(
        self,
        *,
        workers: int = 1,
        scheduler: str | None = None,
        progress: Callable[[int], None] | None = None,
    ) -> Results:
        """The keywords are those of `simulate`, and the results the same for any of them."""
        count = len(self._pairs)
        wins, leads = [Mean() for _ in range(count)], [Mean() for _ in range(count)]
        overall, on_these_dice = [Mean() for _ in self._names], [0.0] * len(self._names)
        with hire(workers, scheduler) as crew:
            results = crew.map(partial(_play, self._matches), range(self.total_games // 2))
            for job, (won, lead) in enumerate(results):
                first, second = self._pairs[pair := job % count]
                wins[pair].add(won, 2)
                leads[pair].add(lead, 2)
                on_these_dice[first] += won
                on_these_dice[second] += 2 - won
                if pair == count - 1:
                    for mean, total in zip(overall, on_these_dice, strict=True):
                        mean.add(total, 2 * (len(overall) - 1))
                    on_these_dice = [0.0] * len(overall)
                if progress is not None:
                    progress(2 * (job + 1))
        return self._results(wins, leads, overall)

    def _results(self, wins: list[Mean], leads: list[Mean], overall: list[Mean]) -> Results:
        names, by_pair = self._names, list(zip(self._pairs, wins, leads, strict=True))
        scores = [Score(a, b, won.value, won.size()) for (a, b), won, _ in by_pair]
        rated = map(
            Rated, names, ratings(len(names), scores, self._anchor), map(Mean.rate, overall)
        )
        return Results(
            self.game,
            self.seed,
            self.games,
            names[self._anchor],
            sorted(rated, key=lambda each: -each.rating.value),
            [
                Pair(names[a], names[b], won.rate(), lead.estimate())
                for (a, b), won, lead in by_pair
            ],
        )


def _play(matches: list[Match], job: int) -> tuple[float, int]:
    """One pair's two games on one set of dice: the wins and the lead of its first bot."""
    dice, pair = divmod(job, len(matches))
    won, lead = 0.0, 0
    for number in (2 * dice, 2 * dice + 1):
        outcome = matches[pair].play(number)[1]
        seat = outcome.seating.index(0)
        won, lead = won + outcome.shares[seat], lead + outcome.leads[seat]
    return won, lead
