"""Games brought to a position by their notation, on editions cut to fit a test."""

import copy

import gemtable
from gemtable import CHANCE

PRINTED = "y3+1/rbg3"
ROOMY = "y4/rbg6"
KINDS = {"R": "red", "B": "blue", "G": "green", "Y": "yellow", "*": "clear"}


def edition(**tables):
    """The built-in edition with some keys changed: `edition(board={"side": 3})`."""
    data = copy.deepcopy(gemtable.load("pyramid").edition)
    for name, changes in tables.items():
        data[name].update(changes)
    return data


def play(state, script):
    """Takes actions that commas separate, each by whoever is to act."""
    for text in script.split(","):
        (actor,) = state.actors()
        state.apply(actor, state.parse(actor, text))
    return state


def deal(state):
    """Turns up whichever cards come first."""
    while state.view(None)["phase"] == "dealing":
        state.apply(CHANCE, state.legal(CHANCE)[0])
    return state


def table(card=PRINTED, opening="green 1.7.7", players=2, changes=None, **options):
    """The start of the first turn, with a deck of one card many times over."""
    tables = {"cards": {"deck": [card] * 40}, **(changes or {})}
    state = deal(gemtable.load("pyramid", players, edition(**tables), **options).start())
    return play(state, f"cube {opening.split()[0]}, build {opening}")


def offers(state):
    (actor,) = state.actors()
    return [state.text(actor, action) for action in state.legal(actor)]


def draw(state, letters):
    """Draws cubes, given as `YY*B`, after taking the first open card if none is taken yet."""
    if state.view(None)["phase"] == "taking":
        deal(play(state, offers(state)[0]))
    for letter in letters:
        play(state, f"draw, cube {KINDS[letter]}")
    return state


def turn(state, letters, places="", names=""):
    """A whole turn. The cubes go to `places` in their order, or else to the first open places."""
    draw(state, letters)
    if "stop" in offers(state):
        play(state, "stop")
    for letter in names:
        play(state, f"name {KINDS[letter]}")
    while offers(state)[0].startswith("name"):
        play(state, offers(state)[0])
    for number, letter in enumerate(letters):
        place = places.split()[number] if places else offers(state)[0].split()[2]
        play(state, f"build {KINDS[letter]} {place}")
    return state


def refusal(state, text):
    """Why the action is refused, which must leave the state as it was."""
    (actor,) = state.actors()
    before = state.view(None)
    try:
        state.apply(actor, state.parse(actor, text))
    except gemtable.IllegalAction as error:
        assert state.view(None) == before
        return str(error)
    raise AssertionError(f"{text} was allowed")


def parts(state, seat):
    return state.view(None)["seats"][seat]["parts"]


def cubes(pile):
    """A pile of the view as letters, in the order of `KINDS`."""
    return "".join(letter * pile[kind] for letter, kind in KINDS.items())
