"""People's records in the lab, in place of games that bots play."""

from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from gemtable.core.contract import Game, State
from gemtable.core.errors import BadSetup
from gemtable.core.records import Record
from gemtable.core.results import leads, shares
from gemtable.core.spec import GameSpec
from gemtable.core.text import Message
from gemtable.games import read_record
from gemtable.lab.arena import Outcome, Watcher


@dataclass(frozen=True)
class Archive:
    """Finished games at one kind of table. Like a `Match`, it plays a game by its number."""

    game: Game
    records: list[Record]

    def play(self, number: int, watch: Watcher | None = None) -> tuple[State, Outcome]:
        state, record = self.game.start(), self.records[number]
        for step in record.steps(state):
            if watch is not None:
                watch(*step)
        seating = list(range(self.game.players))
        return state, Outcome(
            seating, state.scores(), shares(state), leads(state), len(record.events)
        )

    def blank_record(self, number: int) -> Record:
        return Record(self.game, names=self.records[number].names, meta=self.records[number].meta)


def read_folder(spec: GameSpec, folder: Path) -> tuple[list[Archive], int]:
    """The game's finished records by their tables, the most played first; and how many others there are."""
    if not folder.is_dir():
        raise BadSetup(Message("lab.not_a_folder", folder=str(folder)))
    tables: dict[str, list[Record]] = defaultdict(list)
    others = 0
    for path in sorted(folder.rglob("*")):
        if path.suffix.lower() == ".json" and not path.name.startswith("."):
            record = read_record(path)
            game = record.game
            if game.name == spec.name and not record.replay().actors():
                tables[repr([game.players, game.options, game.edition])].append(record)
            else:
                others += 1
    if not tables:
        raise BadSetup(Message("lab.no_records", folder=str(folder), game=spec.title))
    by_size = sorted(tables.values(), key=len, reverse=True)
    return [Archive(records[0].game, records) for records in by_size], others
