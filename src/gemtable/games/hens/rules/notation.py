"""Reading the notation. Each seat action's own text is in `actions`."""

import re

from gemtable.core.errors import BadNotation
from gemtable.core.text import Message
from gemtable.core.words import shown, unknown
from gemtable.games.hens.rules.constants import BEFORE_FACES, CARDS, FIRST_CARD, GEMS
from gemtable.games.hens.rules.tables import Rules

_OTHER_WORDS = {"column": "col", "wild": "w", "re-roll": "reroll"}
_BASIC_VERBS = ("lock", "reroll", "stop", "enter", "move", "push", "discard", "scratch", "eat")
_EGG_VERBS = ("place", "replace", "aside")
_FIGHT_VERBS = ("fight", "give", "take")
_POWER_VERBS = ("draft", "power")
_GEM_VERBS = (*_EGG_VERBS, "give", "take")
_VERBS = (*_BASIC_VERBS, *_EGG_VERBS, "pass", *_FIGHT_VERBS, *_POWER_VERBS)
_USAGES = ("enter", "move", "push", "scratch", "place", "replace", "fight", "nimble")
_LONGEST_CARD_NAME = 3
_ONE_SPACE_ENTRY = re.compile(r"(.* [a-z]1) (?:up|down|left|right) 1")


def write_outcome(outcome: int) -> str:
    if outcome < FIRST_CARD:
        return f"gem {GEMS[outcome]}"
    if outcome <= BEFORE_FACES:
        return f"card {CARDS[outcome - FIRST_CARD]}"
    return f"die {outcome - BEFORE_FACES}"


def read_outcome(words: list[str], outcomes: int) -> int:
    text = " ".join(_with_card_joined(words))
    for outcome in reversed(range(outcomes)):
        if write_outcome(outcome) == text:
            return outcome
    if len(words) > 1 and words[0] in ("gem", "card"):
        raise BadNotation(unknown(" ".join(words[1:]), GEMS if words[0] == "gem" else CARDS))
    raise BadNotation(Message("hens.usage.chance", text=shown(text)))


def read_action(rules: Rules, words: list[str]) -> int:
    words = _with_card_joined([_OTHER_WORDS.get(word, word) for word in words])
    text = " ".join(words)
    if text not in rules.numbers and (entry := _ONE_SPACE_ENTRY.fullmatch(text)):
        text = entry[1]
    if text not in rules.numbers:
        raise BadNotation(_mistake(rules, words))
    return rules.numbers[text]


def _with_card_joined(words: list[str]) -> list[str]:
    """Turn "draft Farmer's Favorite" or "card eat-and-run" into the card's one word."""
    if words[0] not in ("card", *_POWER_VERBS):
        return words
    for end in range(2, 2 + _LONGEST_CARD_NAME):
        letters = re.sub(r"['’_-]", "", "".join(words[1:end]))
        for card in CARDS:
            if letters == card.replace("_", ""):
                return [words[0], card, *words[end:]]
    return words


def _mistake(rules: Rules, words: list[str]) -> Message:
    verb = words[0]
    if verb in _FIGHT_VERBS and not rules.fights:
        return Message("hens.why.no_fights")
    if verb in _POWER_VERBS and not rules.powers:
        return Message("hens.why.no_powers")
    if verb not in _VERBS:
        return unknown(verb, _VERBS)
    named = GEMS if verb in _GEM_VERBS else CARDS if verb in _POWER_VERBS else ()
    if named and len(words) > 1 and words[1] not in named:
        return unknown(words[1], named)
    topic = words[1] if verb == "power" and len(words) > 1 else verb
    return Message(
        f"hens.usage.{topic}" if topic in _USAGES else "hens.usage.other",
        text=shown(" ".join(words)),
        example=_example(rules, " ".join(words[:2]) if verb == "power" else verb),
        ramps=[rules.garden.name(ramp) for ramp in rules.garden.ramps],
        decorations=len(rules.sizes),
    )


def _example(rules: Rules, start: str) -> str:
    texts = [text for text in rules.numbers if text.startswith(start)]
    return texts[len(texts) // 3]
