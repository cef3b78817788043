# mypyc: compile
"""Galactic as a `Game` and a `State`: the contract, handed on to the module for each job."""

from functools import lru_cache
from typing import Any, cast, final

from mypy_extensions import i64

from gemtable.core.contract import CHANCE, OVER, PUBLIC, Game, State
from gemtable.core.rng import Rng
from gemtable.core.spec import Setup
from gemtable.core.text import Json, Message
from gemtable.games.galactic.edition import Edition
from gemtable.games.galactic.rules import chance, flow, legal, refusals, scoring
from gemtable.games.galactic.rules.actions import WHITE_DIE
from gemtable.games.galactic.rules.notation import ROLLS, Notation, read_outcome
from gemtable.games.galactic.rules.saving import restore_mine, save_mine
from gemtable.games.galactic.rules.sheets import RollSheet
from gemtable.games.galactic.rules.state import Mine, Position
from gemtable.games.galactic.rules.tables import Asteroid, HouseRules
from gemtable.games.galactic.show import diagram, narration, view


@lru_cache(maxsize=16)
def _notation(edition: Edition, roll_sheet: RollSheet) -> Notation:
    return Notation(edition, roll_sheet)


@lru_cache(maxsize=32)
def _asteroid(edition: Edition, name: str, roll_sheet: RollSheet, house: HouseRules) -> Asteroid:
    sheet = next(sheet for sheet in edition.dig_sheets if sheet.name == name)
    return Asteroid(edition, sheet, roll_sheet, _notation(edition, roll_sheet), house)


@final
class Galactic(Game):
    def __init__(self, setup: Setup) -> None:
        edition: Edition = setup.components
        chosen = setup.options["roll_sheet"]
        roll_sheet = next(sheet for sheet in edition.roll_sheets if sheet.name == chosen)
        notation = _notation(edition, roll_sheet)
        super().__init__(setup, notation.count, len(ROLLS))
        self.notation = notation
        self.rounds: i64 = edition.rounds
        sheets = setup.options["sheets"]
        names: list[str] = [sheets] * setup.players if isinstance(sheets, str) else sheets
        house = HouseRules(*[bool(setup.options.get(rule)) for rule in HouseRules._fields])
        self.open_digs = house.open_digs
        blank = {name: Mine(_asteroid(edition, name, roll_sheet, house)) for name in set(names)}
        #: Each seat's mine before the first dig.
        self.blank: list[Mine] = [blank[name] for name in names]

    def start(self) -> State:
        return GalacticState(self, self.blank, self.blank.copy())

    def components(self) -> Json:
        return cast(Json, view.components([mine.asteroid for mine in self.blank]))


@final
class GalacticState(Position):
    def __init__(self, game: Galactic, revealed: list[Mine], mines: list[Mine]) -> None:
        super().__init__(game, revealed, mines)
        self.galactic = game

    def copy(self) -> "GalacticState":
        twin = self._with(self.mines.copy())
        twin.first = self.first
        return twin

    def _with(self, mines: list[Mine]) -> "GalacticState":
        twin = GalacticState(self.galactic, self.revealed, mines)
        twin.rounds_done = self.rounds_done
        twin.blue = self.blue
        twin.white = self.white
        twin.rolled = self.rolled
        return twin

    # Who acts.

    def actor(self) -> i64:
        if self.white:
            return self.first
        return OVER if self.rounds_done == self.galactic.rounds else CHANCE

    def actors(self) -> tuple[int, ...]:
        if self.white == 0:
            return () if self.actor() == OVER else (CHANCE,)
        if self.digging is None:
            seats = range(self.first, len(self.mines))
            self.digging = tuple([int(seat) for seat in seats if self.may_act(seat)])
        return self.digging

    # The rules.

    def odds(self) -> list[tuple[int, int]]:
        return chance.odds(self)

    def moves(self, seat: i64) -> list[int]:
        return legal.moves(self.mines[seat], self.blue, self.white)

    def sample(self, actor: i64, rng: Rng) -> i64:
        if actor == CHANCE:
            return chance.sample(self, rng)
        return legal.sample(self.mines[actor], self.blue, self.white, rng)

    def refusal(self, actor: i64, action: i64) -> Message | None:
        if actor == CHANCE:
            return None if chance.allows(self, action) else refusals.of_outcome(self)
        if legal.allows(self.mines[actor], action, self.blue, self.white):
            return None
        return refusals.of_action(self.mines[actor], action, self.blue, self.white)

    def play(self, actor: i64, action: i64) -> None:
        if actor == CHANCE:
            flow.play_chance(self, action)
        else:
            flow.replace_mine(self, actor, flow.after(self.mines[actor], action, self.offered()))

    def play_out(self, rng: Rng) -> i64:
        """As the contract's, but a mine is copied once a round: nobody else sees those between."""
        steps: i64 = 0
        actor = self.actor()
        while actor != OVER:
            if actor == CHANCE:
                flow.play_chance(self, chance.sample(self, rng))
                steps += 1
            else:
                mine, offered = self.mines[actor].copy(), self.offered()
                while mine.rounds_done == self.rounds_done:
                    flow.play_seat(mine, legal.sample(mine, self.blue, self.white, rng), offered)
                    steps += 1
                flow.replace_mine(self, actor, mine)
            actor = self.actor()
        return steps

    def scores(self) -> list[int]:
        return [mine.score() for mine in self.mines]

    def write(self, actor: i64, action: i64) -> str:
        return ROLLS[action] if actor == CHANCE else self.galactic.notation.write(action)

    def read(self, actor: i64, words: list[str]) -> int:
        return read_outcome(words) if actor == CHANCE else self.galactic.notation.read(words)

    def save(self) -> Any:
        mines = [
            (save_mine(old), None if new is old else save_mine(new))
            for old, new in zip(self.revealed, self.mines, strict=True)
        ]
        return self.rolled, self.blue, self.white, self.first, mines

    def restore(self, saved: Any) -> None:
        self.rolled, self.blue, self.white, self.first, mines = saved
        self.rounds_done = len(self.rolled) // 2
        self.revealed = []
        for seat, (old, new) in enumerate(mines):
            asteroid = self.mines[seat].asteroid
            self.revealed.append(restore_mine(asteroid, old))
            self.mines[seat] = self.revealed[seat] if new is None else restore_mine(asteroid, new)

    def census(self) -> dict[str, int]:
        return view.census(self.mines)

    # Secrets.

    def secret(self, actor: i64) -> i64:
        return i64(PUBLIC) if actor == CHANCE or self.galactic.open_digs else actor

    def seen_by(self, seat: int | None) -> "GalacticState":
        # Ruling 2: the others' mines are as the last whole round left them, unless digs are open.
        if self.galactic.open_digs:
            return self.copy()
        mines = self.revealed.copy()
        if seat is not None:
            mines[seat] = self.mines[seat]
        seen = self._with(mines)
        if mines[0].rounds_done > self.rounds_done:
            seen.first = 1
        return seen

    # What people read.

    def scene(self, seat: int | None) -> view.Scene:
        """The facts that the seat may see."""
        seen = self.seen_by(seat)
        dice = [die for die in (int(self.blue), int(self.white)) if die]
        acting = seat if seat is not None and self.may_act(seat) else None
        return view.Scene(seen.mines, [*self.rolled, *dice], self.rounds_done, seat, acting)

    def show(self, seat: int | None) -> Json:
        return cast(Json, view.show(self.scene(seat)))

    def diagram(self, seat: int | None) -> str:
        return diagram.draw(self.scene(seat))

    def prompt(self, seat: int) -> Message:
        return narration.prompt(self.mines[seat], self.blue, self.white)

    def preview(self, seat: int, action: int) -> Json:
        return cast(Json, view.preview(self.mines[seat], action, self.offered()))

    def narrate(self, actor: int, action: int) -> list[Message]:
        if actor != CHANCE:
            return narration.narrate(self.mines[actor], actor, action, self.offered())
        if self.blue == 0:
            return []
        number, white = int(self.rounds_done + 1), action - WHITE_DIE + 1
        return [Message("galactic.log.roll", round=number, blue=int(self.blue), white=white)]

    def breakdown(self, seat: int) -> list[tuple[Message, int]]:
        mine = self.mines[seat]
        parts = scoring.parts(mine.asteroid.tracks, mine.tally())
        return [(Message(f"galactic.part.{part.name}"), part.points) for part in parts]


def build(setup: Setup) -> Game:
    return Galactic(setup)
