"""Positions for rule tests, drawn or listed, and actions by their texts."""

import tomllib

import pytest

import gemtable
from gemtable import CHANCE, IllegalAction
from gemtable.core.squares import square_name
from gemtable.games.gemlok import SPEC
from gemtable.games.gemlok.rules.constants import ROLLING, SEAT_SHIFT
from gemtable.games.gemlok.rules.dice import BOTH_DICE

# The standard dice, by where each face lands as (to the right, forward).
TWO_STRAIGHT, THREE_DIAGONAL, RIGHT_1_2, LEFT_1_3, RIGHT_2_3 = (f"die1 {n}" for n in range(1, 6))
THREE_STRAIGHT, TWO_DIAGONAL, LEFT_1_2, RIGHT_1_3, LEFT_2_3 = (f"die2 {n}" for n in range(1, 6))
ARROWS = (TWO_STRAIGHT, THREE_STRAIGHT)
ONE_GEMLOK = (TWO_STRAIGHT, "die2 G")
TWO_GEMLOKS = ("die1 G", "die2 G")


def edition(**changes):
    """The standard edition's data with some keys replaced."""
    return {**tomllib.loads(SPEC.standard_edition.read_text(encoding="utf-8")), **changes}


TINY = edition(
    board=["....", ".19.", ".91.", "....", "...."],
    pawns=2,
    rounds=1,
    bump=1,
    dice=[{"patterns": ["N", "N NE"], "gemloks": 2}, {"patterns": ["N N N N"]}],
)


def position(drawing, roll=(), *, corner="a1", round=2, turn=0, starter=0, **table):
    """A turn of a game, with its dice rolled as in `roll`.

    The drawing shows a part of the board, with `corner` at its lower left. A letter is a pawn of
    that colour, and a capital a locked one. A colour's other pawns stand locked at the right end of
    its own edge; the first of them is unlocked if the drawing leaves the colour no such pawn.
    """
    game = gemtable.load("gemlok", **table)
    state = game.start()
    marks = _marks(drawing, corner)
    for seat in range(game.players):
        letter = game.colour(seat)[0]
        own = {square: mark.isupper() for square, mark in marks.items() if mark.lower() == letter}
        spare = [name for name in _edge(game, seat) if name not in marks]
        while len(own) < game.layout.pawns:
            own[spare.pop()] = not all(own.values())
        for number, (square, locked) in enumerate(own.items()):
            state.board.put((seat << SEAT_SHIFT) + number, game.layout.names.index(square))
            if locked:
                state.board.lock((seat << SEAT_SHIFT) + number)
    state.phase, state.due, state.unused = ROLLING, BOTH_DICE, BOTH_DICE
    state.round, state.turn, state.starter = round, turn, starter
    return play(state, *roll)


def _marks(drawing, corner):
    left, bottom = ord(corner[0]) - ord("a"), int(corner[1:]) - 1
    rows = [line.split() for line in reversed(drawing.strip().splitlines())]
    return {
        square_name(left + x, bottom + y): mark
        for y, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark != "."
    }


def _edge(game, seat):
    return game.components()["seats"][seat]["home"]


def set_up(**table):
    """A game whose pawns stand in the standard places, before the roll for the start."""
    game = gemtable.load("gemlok", **table)
    seats = game.components()["seats"]
    return play(game.start(), *[f"place {square}" for seat in seats for square in seat["standard"]])


def play(state, *texts):
    """Take these actions, each for whoever is to act."""
    for text in texts:
        actor = state.actors()[0]
        state.apply(actor, state.parse(actor, text))
    return state


def offered(state, prefix=""):
    """The rest of every legal text that starts with the prefix."""
    actor = state.actors()[0]
    texts = [state.text(actor, action) for action in state.legal(actor)]
    return {text.removeprefix(prefix).strip() for text in texts if text.startswith(prefix)}


def refusal(state, text):
    """Why the action is refused, in English."""
    with pytest.raises(IllegalAction) as caught:
        play(state, text)
    return str(caught.value)


def quiet_turn(state):
    """Roll two arrows, and play each on the first move that bumps nobody."""
    play(state, *ARROWS)
    for die in (1, 2):
        view = state.view(None)
        taken = {square for squares in view["pawns"] + view["locked"] for square in squares}
        moves = sorted(offered(state, f"move {die}"))
        play(state, f"move {die} " + next(m for m in moves if m.split()[1] not in taken))
    return state


def is_about_to_roll(state, seat):
    return state.actors() == (CHANCE,) and state.view(None)["turn"] == seat
