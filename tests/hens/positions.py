"""Positions drawn as small diagrams, and steps in the notation.

In a diagram `.` is an empty square, a digit is that seat's hen, and a letter is a gem by its
initial: G E S R O A D P. Rows and columns that are left out are empty.
"""

import re

import pytest

import gemtable
from gemtable import CHANCE, IllegalAction
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules.heap import heap_of

LETTERS = "".join(gem[0].upper() for gem in n.GEMS)


def _gems(letters):
    return heap_of([LETTERS.index(letter) for letter in letters])


def position(garden="", dice=("123", "123"), eggs=(), unused=(), marks=(), powers=(), **options):
    """The first round at seat 0's turn, with the seats in order.

    A seat's `dice` are like "12w"; its egg is like "RR . SP", one word for each decoration from the
    first; `marks` are the lines that the farmer has marked. Every gem is taken from the bag.
    """
    game = gemtable.load("hens", len(dice), power_chickens=bool(powers), **options)
    state = game.start()
    state.phase, state.due, state.turn, state.owed = n.TURN, 0, 0, 0
    shape = game.rules.garden

    def from_bag(letters):
        state.bag -= _gems(letters)
        return _gems(letters)

    for row, line in enumerate(garden.strip().splitlines()):
        for column, cell in enumerate(line.split()):
            square = row * shape.columns + column
            state.feed[square] = from_bag(re.sub(r"[\d.]", "", cell))
            if cell[0].isdigit():
                state.hens[int(cell[0])].square = square
    for line in range(shape.lines):
        state.marks[line] = int(shape.line_name(line) in marks)
    for seat, hen in enumerate(state.hens):
        hen.place = seat
        hen.dice = heap_of([n.WILD if face == "w" else int(face) for face in dice[seat]])
    for hen, egg in zip(state.hens, eggs, strict=False):
        for index, word in enumerate(egg.split()):
            hen.egg[index] = from_bag(word.strip("."))
    for hen, letters in zip(state.hens, unused, strict=False):
        hen.unused = from_bag(letters)
    for hen, card in zip(state.hens, powers, strict=False):
        hen.card = hen.power = n.CARDS.index(card) if card else n.NONE
    return state


def play(state, *texts, seat=None):
    """Take actions, each for the first who is to act or for `seat`, with no gem gained or lost."""
    gems = state.census()
    for text in texts:
        actor = state.actors()[0] if seat is None or state.actors() == (CHANCE,) else seat
        state.apply(actor, state.parse(actor, text))
        assert state.census() == gems
    return state


def roll(state, faces):
    return play(state, *[f"die {face}" for face in faces if face != " "])


def legal(state, start="", seat=None):
    """The legal texts that begin in a certain way."""
    actor = state.actors()[0] if seat is None else seat
    texts = {state.text(actor, action) for action in state.legal(actor)}
    return {text for text in texts if text.startswith(start)}


def refused(state, text, why):
    actor = state.actors()[0]
    with pytest.raises(IllegalAction, match=why):
        state.apply(actor, state.parse(actor, text))


def hen(state, seat=0):
    return state.view(seat)["hens"][seat]


def squares(state):
    return [each["square"] for each in state.view(None)["hens"]]


def _letters(names):
    return "".join(name[0].upper() for name in names)


def hand(state, seat=0):
    return "".join(map(str, hen(state, seat)["dice"])).replace("6", "w")


def feed(state):
    return {square: _letters(gems) for square, gems in state.view(None)["feed"].items()}


def egg(state, seat=0):
    words = [_letters(decoration["gems"]) or "." for decoration in hen(state, seat)["egg"]]
    return " ".join(words).rstrip(". ")


def unused(state, seat=0):
    return _letters(hen(state, seat)["unused"])


def beak(state):
    """The seat that is placing gems, and those gems; None if nobody is."""
    eating = state.view(None)["eating"]
    return eating and (eating["seat"], _letters(eating["gems"]))


def edition(**changes):
    """The standard edition with some values changed; `bag` gives the only gems that there are."""
    data = gemtable.load("hens").spec.read_edition()
    for name, row in data["gems"].items() if "bag" in changes else []:
        row["count"] = changes["bag"].get(name, 0)
    for key, value in changes.items():
        if key != "bag":
            data[key] = {**data[key], **value} if isinstance(value, dict) else value
    return data


def scattered(players=2, **options):
    """A new game in which the farmer has put one gold gem on f6, up to the first card or hen die."""
    state = gemtable.load("hens", players, **options).start()
    while state.view(None)["phase"] == "farmer":
        roll(state, "6")
    return play(state, "gem gold")


def rolled(*hands, **options):
    """A new game in which each seat has rolled a hand, and stopped."""
    state = roll(scattered(len(hands), **options), "".join(hands))
    return play(state, *["stop"] * len(hands))
