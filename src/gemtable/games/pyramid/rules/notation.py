"""Actions as text: `take y3+1/rbg3`, `draw`, `return blue`, `name green`, `build clear 1.4.2`."""

import re

from gemtable.core.errors import BadNotation
from gemtable.core.text import Message
from gemtable.core.words import shown, unknown
from gemtable.games.pyramid.rules.actions import CARD, NAME, RETURN, TAKE
from gemtable.games.pyramid.rules.cards import read_card
from gemtable.games.pyramid.rules.cubes import COLOURS, KINDS, NAMES
from gemtable.games.pyramid.rules.tables import Rules

_PLAIN = ("draw", "stop", "reset")
_SEAT_EXAMPLES = {
    "take": "take y3+1/rbg3",
    **{verb: verb for verb in _PLAIN},
    "return": "return blue",
    "name": "name green",
    "build": "build clear 1.4.2",
}
_CHANCE_EXAMPLES = {"card": "card y3+1/rbg3", "cube": "cube red"}
_PLACE = re.compile(r"([0-9]{1,3})\.([0-9]{1,3})\.([0-9]{1,3})")


def write_action(rules: Rules, action: int) -> str:
    if action >= rules.first_build:
        place = rules.edition.layout.names[rules.built_place(action)]
        return f"build {NAMES[rules.built_kind(action)]} {place}"
    if action >= TAKE:
        return f"take {rules.cards[action - TAKE].text}"
    if action >= NAME:
        return f"name {NAMES[action - NAME]}"
    return f"return {NAMES[action - RETURN]}" if action >= RETURN else _PLAIN[action]


def write_outcome(rules: Rules, outcome: int) -> str:
    if outcome < CARD:
        return f"cube {NAMES[outcome]}"
    return f"card {rules.cards[outcome - CARD].text}"


def read_action(rules: Rules, words: list[str]) -> int:
    match words:
        case [verb] if verb in _PLAIN:
            return _PLAIN.index(verb)
        case ["return", kind]:
            return RETURN + _read_kind(kind)
        case ["name", colour]:
            return NAME + _read_kind(colour, COLOURS)
        case ["take", _, *_]:
            return TAKE + _read_card(rules, "".join(words[1:]))
        case ["build", kind, place]:
            return rules.build_action(_read_kind(kind), _read_place(rules, place))
    raise _malformed(words, _SEAT_EXAMPLES)


def read_outcome(rules: Rules, words: list[str]) -> int:
    match words:
        case ["cube", kind]:
            return _read_kind(kind)
        case ["card", _, *_]:
            return CARD + _read_card(rules, "".join(words[1:]))
    raise _malformed(words, _CHANCE_EXAMPLES)


def _malformed(words: list[str], examples: dict[str, str]) -> BadNotation:
    if words[0] not in examples:
        return BadNotation(unknown(words[0], examples))
    text = shown(" ".join(words))
    return BadNotation(Message("pyramid.notation.form", text=text, example=examples[words[0]]))


def _read_kind(word: str, kinds: int = KINDS) -> int:
    if word not in NAMES[:kinds]:
        raise BadNotation(unknown(word, NAMES[:kinds]))
    return NAMES.index(word)


def _read_card(rules: Rules, text: str) -> int:
    key = read_card(text).key
    for number, card in enumerate(rules.cards):
        if card.key == key:
            return number
    raise BadNotation(Message("pyramid.notation.no_card", card=shown(text)))


def _read_place(rules: Rules, word: str) -> int:
    layout = rules.edition.layout
    found = _PLACE.fullmatch(word)
    place = layout.numbers.get((int(found[1]), int(found[2]), int(found[3]))) if found else None
    if place is None:
        last = layout.names[-1]
        raise BadNotation(Message("pyramid.notation.no_place", word=shown(word), last=last))
    return place
