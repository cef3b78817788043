"""A bot's games against itself, with its opinion of every decision, as shards that NumPy reads."""

import json
import math
import os
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gemtable.bots.levels import Analyst, Entrant, LevelBot, name_of, seated
from gemtable.core.contract import CHANCE, OVER, Game, State
from gemtable.core.dice import Dice
from gemtable.core.errors import BadSetup
from gemtable.core.rng import derive_seed
from gemtable.core.text import Json, Message
from gemtable.lab.output import make_folder, replacing, write
from gemtable.lab.shards import Decision, Played, arrays
from gemtable.lab.simulation import check_games
from gemtable.lab.workers import hire

DATASET_FORMAT = 1
MANIFEST = "dataset.json"
LARGEST_SHARD = 1000


class Recipe(NamedTuple):
    """All that a dataset's contents follow from, apart from how many games it has."""

    game: Game
    bot: Entrant = "expert"
    seed: int = 0
    temperature: float = 1.0
    """The points by which a move must be worse to get 1/e of the best one's share of the policy."""
    shard: int = 10
    """The games in a file."""

    def to_json(self) -> Json:
        game = self.game
        return {
            "format": DATASET_FORMAT,
            "game": game.name,
            "rules": game.spec.rules,
            "players": game.players,
            "bot": name_of(self.bot),
            "seed": self.seed,
            "temperature": self.temperature,
            "shard": self.shard,
            "options": game.options,
            "edition": game.edition,
        }


class Written(NamedTuple):
    shards: list[Path]
    games: int
    decisions: int
    kept: int
    """How many of the games an earlier run had written."""


def write_dataset(
    recipe: Recipe,
    games: int,
    folder: str | os.PathLike[str],
    *,
    workers: int = 1,
    scheduler: str | None = None,
    progress: Callable[[int], None] | None = None,
) -> Written:
    """Play those of the first `games` that the folder lacks. The keywords are those of `simulate`."""
    _check(recipe, games)
    folder = Path(folder)
    with hire(workers, scheduler) as crew:
        _claim(folder, recipe)
        shards, held = _survey(folder, recipe.shard, games)
        kept = done = sum(map(_games_in, held.values()))
        for numbers in _gaps(recipe.shard, games, held):
            batch: list[Played] = []
            for played in crew.map(partial(_play, recipe), numbers):
                batch.append(played)
                done += 1
                if len(batch) == recipe.shard or played.number == games - 1:
                    index = played.number // recipe.shard
                    contents: Json = arrays(recipe.game, batch, recipe.temperature)
                    with replacing(_shard(folder, index)) as draft, draft.open("wb") as file:
                        np.savez_compressed(file, **contents)
                    held[index], batch = contents["game"], []
                if progress is not None:
                    progress(done)
    paths = [_shard(folder, index) for index in range(shards)]
    return Written(paths, done, sum(map(len, held.values())), kept)


def _check(recipe: Recipe, games: int) -> None:
    check_games(games)
    if not 1 <= recipe.shard <= LARGEST_SHARD:
        raise BadSetup(Message("lab.range", name="shard", value=recipe.shard, high=LARGEST_SHARD))
    if not 0 <= recipe.temperature < math.inf:
        raise BadSetup(Message("lab.temperature", value=str(recipe.temperature)))
    seated(recipe.bot, 0, recipe.game)


def _claim(folder: Path, recipe: Recipe) -> None:
    """Note the recipe in the folder, or refuse a folder whose shards follow from another."""
    make_folder(folder)
    manifest, wanted = folder / MANIFEST, json.loads(json.dumps(recipe.to_json()))
    has_shards = any(folder.glob("shard-*.npz"))
    found = _manifest(folder) if has_shards or manifest.exists() else wanted
    if not has_shards:
        write(manifest, json.dumps(wanted, indent=2) + "\n")
        return
    for name, value in wanted.items():
        if found.get(name) != value:
            raise BadSetup(Message("lab.other_dataset", folder=str(folder), name=name))


def _manifest(folder: Path) -> Json:
    try:
        found: Json = json.loads((folder / MANIFEST).read_bytes())
        if found["format"] <= DATASET_FORMAT and found["shard"]:
            return found
    except (OSError, ValueError, TypeError, KeyError):
        raise BadSetup(Message("lab.not_dataset", folder=str(folder))) from None
    raise BadSetup(Message("lab.newer_dataset", folder=str(folder)))


def _shard(folder: Path, index: int) -> Path:
    return folder / f"shard-{index:06}.npz"


def _survey(folder: Path, size: int, games: int) -> tuple[int, dict[int, NDArray[Any]]]:
    """How many shards the games need, and the `game` array of each that has all its games."""
    shards, held = math.ceil(games / size), {}
    for path in folder.glob("shard-*.npz"):
        try:
            index = int(path.stem.removeprefix("shard-"))
            with path.open("rb") as file, np.load(file) as shard:
                numbers = shard["game"]
            wanted = range(index * size, min(games, (index + 1) * size))
            if wanted and numbers[0] == wanted[0] and numbers[-1] >= wanted[-1]:
                held[index] = numbers
        except (OSError, ValueError, LookupError, EOFError, zipfile.BadZipFile):
            continue  # a damaged shard is played again
    return shards, held


def _games_in(numbers: NDArray[Any]) -> int:
    return int(numbers[-1] - numbers[0]) + 1


def _gaps(size: int, games: int, held: dict[int, NDArray[Any]]) -> list[range]:
    """The numbers of the games that lie between the shards held."""
    starts = [0, *((index + 1) * size for index in sorted(held))]
    ends = [*(index * size for index in sorted(held)), games]
    return [range(start, end) for start, end in zip(starts, ends, strict=True) if start < end]


def _play(recipe: Recipe, number: int) -> Played:
    game, seed = recipe.game, recipe.seed
    bots = [seated(recipe.bot, derive_seed(seed, "bot", number, s)) for s in range(game.players)]
    state, dice, steps = game.start(), Dice(derive_seed(seed, "dice", number)), []
    while (actor := state.actor()) != OVER:
        step = Decision(dice.roll(state), {}) if actor == CHANCE else _decide(bots[actor], state)
        state.apply(actor, step.action)
        steps.append(step)
    return Played(number, steps)


def _decide(bot: Analyst, state: State) -> Decision:
    """A level that plays its best is not asked to search a second time."""
    seat = int(state.actor())
    leads = bot.analyse(state, seat)
    plays_best = isinstance(bot, LevelBot) and bot.level not in ("random", "easy")
    return Decision(next(iter(leads)) if plays_best else int(bot.choose(state, seat)), leads)
