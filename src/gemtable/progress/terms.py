"""What a game's optional `bot/progress.py` says.

`RATINGS` has each level's rating. `DECISIONS` names the kinds of decision, each with the first words
of its actions; `<game>.decision.<kind>` says it in the catalogue. Where the played and the better
move differ in kind, the earlier kind has the blame.
"""

from gemtable.core.spec import GameSpec
from gemtable.core.text import Message


def bot_ratings(spec: GameSpec) -> dict[str, float]:
    """Without them, games against bots are not rated."""
    return getattr(spec.part("bot.progress"), "RATINGS", {})


def kind_of(spec: GameSpec, played: str, better: str) -> str:
    """For a game that names no kinds, the first word of the better move."""
    verbs = [text.partition(" ")[0] for text in (better, played)]
    return next((kind for kind, own in _kinds(spec).items() if set(verbs) & set(own)), verbs[0])


def kind_in_words(spec: GameSpec, kind: str) -> Message:
    if kind in _kinds(spec):
        return Message(f"{spec.name}.decision.{kind}")
    return Message("progress.decision", verb=kind)


def _kinds(spec: GameSpec) -> dict[str, tuple[str, ...]]:
    return getattr(spec.part("bot.progress"), "DECISIONS", {})
