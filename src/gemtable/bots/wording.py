"""Actions in words, from a game's optional `phrases` part."""

from gemtable.core.contract import CHANCE, State
from gemtable.core.text import Message


def phrase(state: State, seat: int, action: int) -> Message | None:
    """What the coach calls a legal action; None if the game has only its notation."""
    return _asked("phrase", state, seat, action)


def phrases(state: State, seat: int, actions: list[int]) -> list[Message | None]:
    """Words for actions that are shown together. Any that would read alike gain their notation."""
    found = [phrase(state, seat, action) for action in actions]
    return [
        Message("bots.told_apart", words=words, text=state.write(seat, action))
        if words is not None and found.count(words) > 1
        else words
        for action, words in zip(actions, found, strict=True)
    ]


def aside(state: State, seat: int, action: int) -> Message | None:
    """What a list of actions in notation adds to a legal one, such as what it collects."""
    return _asked("aside", state, seat, action)


def caption(state: State, actor: int, action: int) -> Message:
    """A sentence for a legal action that the log passes over."""
    if (own := _asked("caption", state, actor, action)) is not None:
        return own
    text = state.write(actor, action)
    if actor == CHANCE:
        return Message("bots.caption.chance", text=text)
    return Message("bots.caption.seat", seat=actor, move=phrase(state, actor, action) or text)


def _asked(function: str, state: State, actor: int, action: int) -> Message | None:
    words = getattr(state.game.spec.part("phrases"), function, None)
    said: Message | None = None if words is None else words(state, actor, action)
    return said
