"""A whole training: practise, take the exam, and keep what is better. It goes on where it stopped."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from gemtable.core import weight_files
from gemtable.core.errors import BadSetup
from gemtable.core.network import Weights
from gemtable.core.rng import derive_seed
from gemtable.core.spec import EditionSource, GameSpec
from gemtable.core.text import Json, Message
from gemtable.core.weight_files import WeightFile
from gemtable.core.weights import Need, checked, needs_of, tables_by_network, title_of
from gemtable.games import find
from gemtable.lab.output import make_folder, write
from gemtable.lab.workers import Workers, hire
from gemtable.learning.course import Course, Practice, courses
from gemtable.learning.exam import Mark, examine

LONGEST_MINUTES = 7 * 24 * 60
_EXAM_SHARE = 0.25


class Result(NamedTuple):
    """Of one network."""

    title: Message | str
    games: int
    mark: Mark

    @property
    def kept(self) -> bool:
        return self.mark.gain.low > 0

    def message(self) -> Message:
        gain, solo, games = self.mark
        value, low, high = (f"{n if solo else 100 * n:+.1f}" for n in gain)
        found = Message(f"learning.{'points' if solo else 'wins'}", value=value, low=low, high=high)
        key = f"learning.{'kept' if self.kept else 'dropped'}"
        return Message(key, title=self.title, played=self.games, games=games, gain=found)


def train(
    game: str,
    edition: EditionSource = None,
    options: Mapping[str, object] | None = None,
    players: Sequence[int] = (),
    minutes: float = 15.0,
    seed: int = 0,
    *,
    workers: int = 1,
    scheduler: str | None = None,
    progress: Callable[[float], None] = lambda done: None,
) -> list[Result]:
    """Train `expert` for these player counts, or for the smallest. `progress` is told the share done.

    The networks share the minutes evenly. Each plays at least one generation and a few exam games.
    """
    if not 0 <= minutes <= LONGEST_MINUTES:
        cause = Message("core.want_number", value=f"{minutes:g}", low=0, high=LONGEST_MINUTES)
        raise BadSetup(Message("core.option", name="minutes", cause=cause))
    spec = find(game)
    data = spec.read_edition(edition)
    planned = courses(spec, players or spec.players[:1], data, options or {})
    results = []
    with _desk(spec, data) as desk, hire(workers, scheduler) as crew:
        for number, course in enumerate(planned):
            if not desk.note(course).get("finished"):
                tell = partial(_of_whole, progress, number, len(planned))
                results.append(_attend(desk, course, crew, 60 * minutes / len(planned), seed, tell))
        desk.clear()
    return results


def _of_whole(progress: Callable[[float], None], number: int, count: int, done: float) -> None:
    progress((number + done) / count)


def _attend(
    desk: "_Desk",
    course: Course,
    crew: Workers,
    seconds: float,
    seed: int,
    tell: Callable[[float], None],
) -> Result:
    note, allowed = desk.note(course), seconds * (1 - _EXAM_SHARE)
    weights = desk.weights(course) or course.first_weights(seed)
    practice = Practice(course, weights, note.get("generation", 0), seed)
    spent, games = note.get("seconds", 0.0), note.get("games", 0)
    began = time.monotonic() - spent
    while spent < allowed or not games + practice.games:
        practice.advance(crew, spent / allowed if allowed else 0.0)
        spent = time.monotonic() - began
        note.update(generation=practice.generation, seconds=spent, games=games + practice.games)
        desk.save(course, practice.weights)
        tell(min(spent, allowed) / seconds if seconds else 0.0)
    dice = derive_seed(seed, "exam", practice.generation)
    mark = examine(
        course,
        practice.weights,
        crew,
        dice,
        seconds - allowed,
        lambda done: tell(1 - _EXAM_SHARE * (1 - done)),
    )
    result = Result(title_of(course.tables[0], course.need), games + practice.games, mark)
    if result.kept:
        store(desk.spec, WeightFile(desk.edition, {course.key: practice.weights}))
    note["finished"] = True
    # Weights that failed are not used, but the next training goes on from them.
    desk.save(course, None if result.kept else practice.weights)
    return result


def store(spec: GameSpec, new: WeightFile) -> None:
    """Add networks to those that `expert` uses on their edition."""
    path = weight_files.trained_path(spec, new.edition)
    old = weight_files.read(spec, path).networks if path.exists() else {}
    make_folder(path.parent)
    write(path, WeightFile(new.edition, old | new.networks).dumps(spec))


def adopt(spec: GameSpec, path: Path) -> None:
    """Store an exported file, once each of its networks is seen to fit."""
    new = weight_files.read(spec, path)
    needs = {
        n.key: n for game in tables_by_network(spec, new.edition).values() for n in needs_of(game)
    }
    for key in new.networks:
        name, *chosen = key.split(" ")
        if name not in needs:
            # Such as the teams' network, which only a full table with its options needs.
            options = dict(one.partition("=")[::2] for one in chosen)
            needs |= {
                n.key: n for n in needs_of(spec.build(spec.players[-1], new.edition, options))
            }
        checked(new, key, needs.get(name, Need(name, {})))
    store(spec, new)


class _Desk:
    """The file of an edition's unfinished training."""

    def __init__(self, spec: GameSpec, edition: Json) -> None:
        self.spec, self.edition = spec, edition
        self.path = weight_files.trained_path(spec, edition).with_suffix(".progress")
        self._file = WeightFile(edition, {})
        self._notes: dict[str, Json] = {}

    def open(self) -> None:
        if self.path.exists():
            self._file = weight_files.read(self.spec, self.path)
            self._notes = {n["for"]: dict(n) for n in (self._file.progress or {})["networks"]}

    def note(self, course: Course) -> Json:
        return self._notes.setdefault(course.key, {"for": course.key})

    def weights(self, course: Course) -> Weights | None:
        begun = course.key in self._file.networks
        return checked(self._file, course.key, course.need) if begun else None

    def save(self, course: Course, weights: Weights | None) -> None:
        others = {key: one for key, one in self._file.networks.items() if key != course.key}
        self._file = self._file._replace(
            networks=others | ({course.key: weights} if weights else {})
        )
        self._write()

    def clear(self) -> None:
        """The count of generations stays, so that the next training meets new dice."""
        kept = ("for", "generation")
        self._notes = {key: {k: n[k] for k in kept if k in n} for key, n in self._notes.items()}
        self._write()

    def _write(self) -> None:
        noted = self._file._replace(progress={"networks": list(self._notes.values())})
        write(self.path, noted.dumps(self.spec))


@contextmanager
def _desk(spec: GameSpec, edition: Json) -> Iterator[_Desk]:
    desk = _Desk(spec, edition)
    make_folder(desk.path.parent)
    try:
        lock = FileLock(desk.path.with_suffix(".lock")).acquire(blocking=False)
    except Timeout:
        raise BadSetup(Message("learning.busy")) from None
    with lock:
        desk.open()
        yield desk
