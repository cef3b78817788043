"""Adds to a game's set of puzzles, from the clear mistakes of `easy` bots in seeded games.

python -m benchmarks.puzzles GAME --count 100
"""

import argparse
from collections.abc import Iterator
from itertools import count

import gemtable
from gemtable.games import find
from gemtable.lab import Match
from gemtable.progress import losses, puzzles


def played(match: Match, number: int) -> gemtable.Record:
    record = match.blank_record(number)
    match.play(number, lambda state, actor, a: record.events.append((actor, state.text(actor, a))))
    return record


def mined(name: str) -> Iterator[str]:
    """Each game gives a few, from one seat. Galactic is played alone, and the others by two."""
    game = gemtable.load(name, find(name).players[0])
    match = Match(game, ["easy"], seed=2026)
    for number in count():
        for puzzle in losses.weigh(played(match, number), number % game.players).puzzles:
            puzzle.options = {}
            yield puzzle.dumps()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--count", type=int, default=100, help="how many the set is to have")
    given = parser.parse_args()
    spec = find(given.game)
    texts, found = dict.fromkeys(puzzles.game_set(spec)), mined(spec.name)
    while len(texts) < given.count:
        texts.setdefault(next(found))
        puzzles.set_file(spec).write_text("".join(f"{text}\n" for text in texts), encoding="utf-8")


if __name__ == "__main__":
    main()
