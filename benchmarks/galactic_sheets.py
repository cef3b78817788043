"""Whether Galactic's dig sheets are fair, and every element matters.

`python -m benchmarks.galactic_sheets` plays solo games on every dig sheet with every roll sheet;
all sheets meet the same dice. An element's stake in a game is what the sheet would lose if its
track were wiped at the end. Good games are each dig sheet's best quarter.
"""

import argparse
import statistics
from typing import cast

import gemtable
from gemtable.core.rng import Rng, derive_seed
from gemtable.games.galactic import SPEC
from gemtable.games.galactic.game import GalacticState
from gemtable.games.galactic.rules import constants, scoring
from gemtable.games.galactic.rules.state import Mine

HIGH_STAKE = 10


def solo_games(game: gemtable.Game, level: str, games: int, seed: int) -> list[Mine]:
    bot, mines = gemtable.bot(level, seed=seed), []
    dice = Rng(derive_seed(seed, game.options["roll_sheet"]))
    for _ in range(games):
        state = cast(GalacticState, game.start())
        while actors := state.actors():
            is_roll = actors[0] == gemtable.CHANCE
            state.play(
                actors[0], state.sample(actors[0], dice) if is_roll else bot.choose(state, 0)
            )
        mines.append(state.mines[0])
    return mines


def stake(mine: Mine, element: int) -> int:
    tally = mine.tally()
    wiped = tally._replace(
        counts=[0 if other == element else count for other, count in enumerate(tally.counts)],
        numbers=() if element == constants.GETTERITE else tally.numbers,
        uranium_unused=0 if element == constants.URANIUM else tally.uranium_unused,
    )
    return mine.score() - scoring.total(mine.asteroid.tracks, wiped)


def report(by_sheet: dict[str, list[Mine]]) -> None:
    means, good = [], []
    for name, mines in by_sheet.items():
        scores = [mine.score() for mine in mines]
        means.append(statistics.fmean(scores))
        margin = 1.96 * statistics.stdev(scores) / len(scores) ** 0.5
        print(f"{name:12} {means[-1]:6.1f} ± {margin:.1f}")
        good += sorted(mines, key=Mine.score)[-len(mines) // 4 :]
    print(f"The highest mean is {max(means) / min(means) - 1:.1%} above the lowest.\n")
    print(f"{'Good games':12} {'mean stake':>10} {f'{HIGH_STAKE} or more':>11}")
    for element, name in enumerate(constants.NAMES):
        stakes = [stake(mine, element) for mine in good]
        high = sum(points >= HIGH_STAKE for points in stakes) / len(stakes)
        print(f"{name:12} {statistics.fmean(stakes):10.1f} {high:11.0%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="for each pair of sheets")
    parser.add_argument("--bot", default="normal")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--edition")
    given = parser.parse_args()
    edition = SPEC.read_edition(given.edition)
    by_sheet: dict[str, list[Mine]] = {}
    for sheet in edition["dig_sheets"]:
        for roll in edition["roll_sheets"]:
            game = SPEC.build(1, edition, {"sheets": sheet["name"], "roll_sheet": roll["name"]})
            mines = solo_games(game, given.bot, given.games, given.seed)
            by_sheet.setdefault(sheet["name"], []).extend(mines)
    report(by_sheet)


if __name__ == "__main__":
    main()
