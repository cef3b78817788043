"""What the balance lab asks of Pyramid: what each card pays, risks and is wanted for."""

import re
from dataclasses import dataclass

from gemtable.core.contract import Game, State
from gemtable.core.study import Notes, Question, Says, Study, Trial, edge

_GROUP = re.compile(r"([rbgy]+)(\d+)(\+\d+)?")
_USUAL_SPLIT = "1:3"
_HUES = ("#e7b32b", "#d6404e", "#3674d9", "#2f9e5f")


def kind_of(card: str) -> str:
    """A card without its colours: `y3+1/rbg3` is `3+1/3`, and `rb3/gy3` is `3/3 (2:2)`."""
    groups = sorted((len(colours), limit + bonus) for colours, limit, bonus in _GROUP.findall(card))
    worths, split = "/".join(worth for _, worth in groups), ":".join(str(n) for n, _ in groups)
    return worths if split == _USUAL_SPLIT else f"{worths} ({split})"


def drawn(kind: str) -> str:
    """One such card: for each group its colours, its limit and its bonus."""
    worths, _, split = kind.removesuffix(")").partition(" (")
    groups = list(zip(worths.split("/"), (split or _USUAL_SPLIT).split(":"), strict=True))
    hues, shapes = iter(_HUES), []
    for row, (worth, colours) in enumerate(groups):
        for column in range(int(colours)):
            place = f'x="{5 + 9 * column}" y="{5 + 13 * row}"'
            shapes.append(f'<rect {place} width="8" height="8" rx="1.5" fill="{next(hues)}"/>')
        shapes.append(f'<text x="63" y="{13 + 13 * row}" text-anchor="end">{worth}</text>')
    height = 5 + 13 * len(groups)
    return (
        f'<svg class="drawn" width="68" height="{height}" font-size="11" aria-hidden="true">'
        f'<rect width="68" height="{height}" rx="4" fill="#33245c"/>'
        f'<g fill="#fff">{"".join(shapes)}</g></svg>'
    )


_POOLED = (
    "Cards that differ only in colour are pooled: 3+1/3 holds 3 of one colour, for a bonus of 1, "
    "and 3 of the others; (2:2) is two pairs of colours."
)
TAKEN = Question(
    "How often each card is taken",
    f"The share of turns in which it lay open. {_POOLED}",
    "share",
    "average",
    says=Says(
        "the card “{label}” is favoured: it is taken in {value} of the turns that it lies open",
        "the card “{label}” is often left: it is taken in {value} of the turns that it lies open",
    ),
    draw=drawn,
)
SOURCES = Question("Where points come from", "A seat's points of each sort in a game.")
WORTH = Question(
    "What each card is worth",
    "The taker's points that turn, less a rival's average and the worth of the reset cards that it "
    "burns. Here cards are taken at random, so that none is flattered by being saved for a good moment.",
    par="average",
    says=Says(
        "the card “{label}” is too strong: it gains {value} points, against an average of {par}",
        "the card “{label}” is too weak: it gains {value} points, against an average of {par}",
    ),
    draw=drawn,
)
MISTAKES = Question(
    "How often each card goes wrong",
    "Turns with a mistake, in the same games.",
    "share",
    par="average",
    says=Says(
        "the card “{label}” is risky: {value} of its turns go wrong",
        "the card “{label}” is safe: {value} of its turns go wrong",
        warns=False,
    ),
    draw=drawn,
)


class PyramidNotes(Notes):
    questions = (TAKEN, SOURCES)
    length_unit = "turns"

    def watch(self, state: State, actor: int, action: int) -> None:
        verb, _, taken = state.text(actor, action).partition(" ")
        if verb == "take":
            self.length += 1
            for card in dict.fromkeys(filter(None, state.view(None)["row"])):
                self.note(TAKEN, kind_of(card), card == taken)

    def finish(self, state: State) -> None:
        if not any((view := state.view(None))["bag"].values()):
            self.ending = "the bag is empty"
        elif not view["open_places"]:
            self.ending = "the board is full"
        else:
            self.ending = "the agreed end" if any(view["row"]) else "no card is left"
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
            self._turn = _Turn(actor, kind_of(card), self._points(state))
        elif verb in ("return", "reset") and self._turn is not None:
            self._turn.mistake = True

    def finish(self, state: State) -> None:
        if turn := self._turn:
            gains = [a - b for a, b in zip(self._points(state), turn.before, strict=True)]
            self.note(WORTH, turn.card, edge(gains, turn.seat))
            self.note(MISTAKES, turn.card, turn.mistake)

    def _points(self, state: State) -> list[int]:
        """With the reset cards in hand at what they will bring, as they are only at the end."""
        worth = self.game.edition["resets"]["points"]
        return [
            seat["score"] - seat["parts"].get("resets", 0) + worth * seat["resets"]
            for seat in state.view(None)["seats"]
        ]


STUDY = Study(
    PyramidNotes,
    trials=(Trial(CardNotes, {}, at_random="take"),),
    aims=(("taken", TAKEN.title), ("cards", WORTH.title)),
)
