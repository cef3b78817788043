"""What the balance lab asks of Gemlok: the order of play, the dice's faces and the gems."""

from collections import Counter

from gemtable.core.contract import CHANCE, Game, State
from gemtable.core.results import shares
from gemtable.core.squares import read_square
from gemtable.core.study import BY_ORDER, PLACES, Notes, Question, Says, Study
from gemtable.core.text import Message
from gemtable.games.gemlok.edition import GEMS

_MANY_LOCKS = 6

TURN_ORDER = Question(
    "Wins by order of play",
    "The dice pick who starts, so this is apart from colour.",
    "share",
    par="fair",
    ranked=False,
    says=BY_ORDER,
)
PATTERNS = Question(
    "What each pattern is worth",
    "The points that a move with it gains, counting what a bumped rival loses.",
    par="average",
    says=Says(
        "a move by the pattern “{label}” gains {value} points, more than the average of {par}",
        "a move by the pattern “{label}” gains {value} points, less than the average of {par}",
        warns=False,
    ),
)
LOCKS = Question(
    "Wins by pawns locked",
    "A seat's share of wins, by how many of its own pawns it ended with locked. Good games "
    "bring locks, so this is not what a lock is worth.",
    "share",
    ranked=False,
)
GEMS_HELD = Question(
    "How often each gem is held",
    "The share of its squares that have a pawn at the end.",
    "share",
)


class GemlokNotes(Notes):
    questions = (PATTERNS, LOCKS, GEMS_HELD)
    fairness = (TURN_ORDER,)
    length_unit = "rounds"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._box = game.components()
        self._move: tuple[str, int, int] | None = None
        """The move under way: its pattern, its seat, and that seat's edge before it."""

    def watch(self, state: State, actor: int, action: int) -> None:
        verb, *words = state.text(actor, action).split()
        if verb != "bump":
            self._close_move(state)
        if actor != CHANCE and verb == "move":
            die = int(words[0]) - 1
            name = self._box["dice"][die][state.view(None)["dice"][die]]["name"]
            self._move = str(Message.from_json(name)), actor, self._edge(state, actor)

    def _edge(self, state: State, seat: int) -> int:
        """The points of the seat's side, less everybody else's."""
        side = self.game.side
        return sum(n if side(s) == side(seat) else -n for s, n in enumerate(state.scores()))

    def _close_move(self, state: State) -> None:
        if self._move is not None:
            pattern, seat, before = self._move
            self.note(PATTERNS, pattern, self._edge(state, seat) - before)
            self._move = None

    def finish(self, state: State) -> None:
        self._close_move(state)
        view, box = state.view(None), self._box
        self.length = view["round"]
        all_locked = any(len(locked) == box["pawns"] for locked in view["locked"])
        self.ending = "a colour is all locked" if all_locked else "the end is declared"
        for seat, share in enumerate(shares(state)):
            self.note(TURN_ORDER, PLACES[(seat - view["starter"]) % self.game.players], share)
            locks = len(view["locked"][seat])
            self.note(LOCKS, str(locks) if locks < _MANY_LOCKS else f"{_MANY_LOCKS}+", share)
        held: Counter[int] = Counter()
        for squares in view["pawns"] + view["locked"]:
            for square in squares:
                column, row = read_square(square, box["columns"], box["rows"])
                held[box["gems"][row * box["columns"] + column]] += 1
        for gem, squares in Counter(filter(None, box["gems"])).items():
            self.note(GEMS_HELD, f"{GEMS[gem - 1]} ({box['points'][gem]})", held[gem] / squares)


STUDY = Study(GemlokNotes, aims=(("order", TURN_ORDER.title), ("patterns", PATTERNS.title)))
