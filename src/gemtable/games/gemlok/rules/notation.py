# mypyc: compile
"""The texts of actions: `place c1`, `die2 G`, `move 1 c1 c3`, `bump e5`, `lock c3` and the rest."""

from mypy_extensions import i64

from gemtable.core.errors import BadNotation
from gemtable.core.squares import read_square
from gemtable.core.text import Message
from gemtable.core.words import shown
from gemtable.games.gemlok.rules.actions import DECLARE, PASS, PLACE, REROLL
from gemtable.games.gemlok.rules.constants import GEMLOK
from gemtable.games.gemlok.rules.tables import Layout


def write_outcome(layout: Layout, outcome: i64) -> str:
    die: i64 = 1 if outcome >= layout.second_die else 0
    face = outcome - layout.outcome(die, 0)
    return f"die{die + 1} {'G' if face == GEMLOK else str(face)}"


def read_outcome(layout: Layout, words: list[str]) -> int:
    text = " ".join(words)
    for outcome in range(layout.outcomes):
        if write_outcome(layout, outcome).lower() == text:
            return outcome
    raise BadNotation(Message("gemlok.notation.roll", text=shown(text)))


def write_action(layout: Layout, action: i64) -> str:
    names = layout.names
    if action >= layout.first_move:
        hop = layout.move_hop(action)
        verb = "move 1" if layout.move_die(action) == 0 else "move 2"
        return f"{verb} {names[layout.hop_start[hop]]} {names[layout.hop_end[hop]]}"
    if action >= layout.first_lock:
        return f"lock {names[action - layout.first_lock]}"
    if action >= layout.first_bump:
        return f"bump {names[action - layout.first_bump]}"
    if action >= PLACE:
        return f"place {names[action - PLACE]}"
    if action >= REROLL:
        return f"reroll {action - REROLL + 1}"
    return "declare" if action == DECLARE else "pass"


def read_action(layout: Layout, words: list[str]) -> int:
    verb, count = words[0], len(words)
    if count == 4 and verb == "move":
        return _move(layout, _die(words[1]), _square(layout, words[2]), _square(layout, words[3]))
    if count == 2 and verb == "lock":
        return layout.first_lock + _square(layout, words[1])
    if count == 2 and verb == "bump":
        return layout.first_bump + _square(layout, words[1])
    if count == 2 and verb == "place":
        return PLACE + _square(layout, words[1])
    if count == 2 and verb == "reroll":
        return REROLL + _die(words[1])
    if count == 1 and verb in ("declare", "pass"):
        return DECLARE if verb == "declare" else PASS
    raise BadNotation(Message("gemlok.notation.action", text=shown(" ".join(words))))


def _move(layout: Layout, die: int, start: int, end: int) -> int:
    hop = layout.hop_numbers.get((start, end))
    if hop is None:
        names = layout.names
        raise BadNotation(Message("gemlok.notation.hop", start=names[start], end=names[end]))
    return layout.move(die, hop)


def _die(word: str) -> int:
    if word not in ("1", "2"):
        raise BadNotation(Message("gemlok.notation.die", word=shown(word)))
    return int(word) - 1


def _square(layout: Layout, word: str) -> int:
    column, row = read_square(word, layout.columns, layout.rows)
    return row * layout.columns + column


def face_name(layout: Layout, die: i64, face: i64) -> Message:
    """A face in words, by where its pattern lands when it is turned to point ahead."""
    if face == GEMLOK:
        return Message("gemlok.face.gemlok")
    right, ahead = layout.edition.dice[die].patterns[face - 1][-1]
    while ahead < abs(right):
        right, ahead = ahead, -right
    if right == 0:
        return Message("gemlok.face.straight", count=ahead)
    if abs(right) == ahead:
        return Message("gemlok.face.diagonal", count=ahead)
    key = "gemlok.face.right" if right > 0 else "gemlok.face.left"
    return Message(key, ahead=ahead, aside=abs(right))
