"""The position as plain text, with the layers side by side."""

from itertools import groupby, zip_longest

from gemtable.games.pyramid.rules.cubes import CLEAR, KINDS, NAMES, NONE, by_name, coloured, count
from gemtable.games.pyramid.rules.layout import TRIANGLE
from gemtable.games.pyramid.rules.state import Position
from gemtable.games.pyramid.show import view

_LETTERS = "RBGY*"
_KEY = "R B G Y cubes, * clear, o open, . not yet supported. A place is layer.row.position."


def draw(position: Position) -> str:
    below = [*_agreed_end(position), *_supply(position), *_turn(position)]
    return "\n".join([*_layers(position), _KEY, "", *below])


def _agreed_end(position: Position) -> list[str]:
    rules = position.rules
    if rules.rounds:
        return [f"Round {view.agreed_round(position)} of {rules.rounds}"]
    return (
        [f"The round in which somebody reaches {rules.target} is the last"] if rules.target else []
    )


def _layers(position: Position) -> list[str]:
    """Every layer that has a cube or an open place, under its number."""
    board, layout = position.board, position.board.layout
    columns = []
    for layer, places in groupby(range(layout.places), lambda place: layout.spots[place][0]):
        rows = [
            " ".join(_mark(position, place) for place in row)
            for _, row in groupby(places, lambda place: layout.spots[place][1])
        ]
        if not set("".join(rows)) - set(". "):
            break
        width = max(len(rows[-1]), 2)
        align = str.center if board.layout.shape == TRIANGLE else str.ljust
        columns.append([align(row, width) for row in [f"L{layer}", *rows]])
    lines = ["   ".join(parts).rstrip() for parts in zip_longest(*columns, fillvalue="")]
    return [f"{row or '':>2}  {line}" for row, line in enumerate(lines)]


def _mark(position: Position, place: int) -> str:
    kind = position.board.cube(place)
    if kind != NONE:
        return _LETTERS[kind]
    return "o" if position.board.is_open(place) else "."


def _supply(position: Position) -> list[str]:
    cards = [position.rules.cards[card].text for card in position.row if card != NONE]
    lines = [
        f"Bag: {_counts(position.bag)}",
        f"Open cards: {'  '.join(cards) or 'none'}  ({position.deck_size} in the deck)",
    ]
    for seat in range(position.rules.players):
        special = ", special score card" if position.special >> seat & 1 else ""
        score, resets = position.score(seat), position.resets(seat)
        lines.append(f"{NAMES[seat].capitalize()}: score {score}, reset cards {resets}{special}")
    return lines


def _turn(position: Position) -> list[str]:
    lines = []
    if position.card != NONE:
        lines.append(f"Card: {position.gem_card().text}")
    if position.hand:
        cubes = [_LETTERS[kind] for kind in range(KINDS) for _ in range(count(position.hand, kind))]
        lines.append(f"Hand: {' '.join(cubes)}")
    if count(position.hand, CLEAR) and position.counted != coloured(position.hand):
        lines.append(f"Counts as: {_counts(position.counted)}")
    if position.wrong != NONE:
        lines.append(f"Mistake: {_LETTERS[position.wrong]}")
    if risk := view.risk(position):
        lines.append(f"Cubes that would be a mistake: {risk['wrong']} of {risk['of']}")
    return lines


def _counts(pile: int) -> str:
    return ", ".join(f"{n} {name}" for name, n in by_name(pile).items() if n) or "empty"
