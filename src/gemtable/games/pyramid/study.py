"""What the balance lab asks of Pyramid: what each card pays, risks and is wanted for."""

from dataclasses import dataclass

from gemtable.core.contract import Game, State
from gemtable.core.study import Notes, Question, Study, Trial, edge
from gemtable.core.text import Json

TAKEN = Question(
    "How often each card is taken", "The share of turns in which it lay open.", "share", "average"
)
SOURCES = Question("Where points come from", "A seat's points of each sort in a game.")
WORTH = Question(
    "What each card is worth",
    "The taker's points that turn, less a rival's average. Here cards are taken at random, so that "
    "none is flattered by being saved for a good moment.",
    par="average",
)
MISTAKES = Question(
    "How often each card goes wrong",
    "Turns with a mistake, in the same games.",
    "share",
    par="average",
)


class PyramidNotes(Notes):
    questions = (TAKEN, SOURCES)
    length_unit = "turns"

    def watch(self, state: State, actor: int, action: int) -> None:
        verb, _, taken = state.text(actor, action).partition(" ")
        if verb == "take":
            self.length += 1
            for card in dict.fromkeys(filter(None, state.view(None)["row"])):
                self.note(TAKEN, card, card == taken)

    def finish(self, state: State) -> None:
        if not any((view := state.view(None))["bag"].values()):
            self.ending = "the bag is empty"
        else:
            self.ending = "no card is left" if view["open_places"] else "the board is full"
        for seat in range(self.game.players):
            for part, points in state.breakdown(seat):
                self.note(SOURCES, str(part), points)


@dataclass
class _Turn:
    seat: int
    card: str
    before: list[int]
    mistake: bool = False


class CardNotes(Notes):
    questions = (WORTH, MISTAKES)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._turn: _Turn | None = None

    def watch(self, state: State, actor: int, action: int) -> None:
        verb, _, card = state.text(actor, action).partition(" ")
        if verb == "take":
            self.finish(state)
            self._turn = _Turn(actor, card, _points(state.view(None)))
        elif verb in ("return", "reset") and self._turn is not None:
            self._turn.mistake = True

    def finish(self, state: State) -> None:
        if turn := self._turn:
            gains = [a - b for a, b in zip(_points(state.view(None)), turn.before, strict=True)]
            self.note(WORTH, turn.card, edge(gains, turn.seat))
            self.note(MISTAKES, turn.card, turn.mistake)


def _points(view: Json) -> list[int]:
    """The scores without the reset cards, which the last turn did not earn."""
    return [seat["score"] - seat["parts"].get("resets", 0) for seat in view["seats"]]


STUDY = Study(PyramidNotes, trials=(Trial(CardNotes, {}, at_random="take"),))
