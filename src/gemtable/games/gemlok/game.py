# mypyc: compile
"""Gemlok for one table: its players, options and edition."""

from typing import final

from gemtable.core.contract import Game
from gemtable.core.spec import Setup
from gemtable.core.text import Json
from gemtable.games.gemlok.rules.board import empty_board
from gemtable.games.gemlok.rules.state import GemlokState
from gemtable.games.gemlok.rules.tables import COLOURS, Layout
from gemtable.games.gemlok.show.view import components


@final
class Gemlok(Game):
    def __init__(self, setup: Setup) -> None:
        layout = Layout(setup.components, setup.players, setup.options)
        super().__init__(setup, layout.actions, layout.outcomes)
        self.layout = layout

    def start(self) -> GemlokState:
        return GemlokState(self, empty_board(self.layout))

    def components(self) -> Json:
        return components(self.layout)

    def colour(self, seat: int) -> str:
        return COLOURS[self.layout.sides[seat]]

    def side(self, seat: int) -> int:
        return seat % 2 if self.layout.teams else seat


def build(setup: Setup) -> Game:
    return Gemlok(setup)
