"""An event as it is stored, and what its people may do to it. Each method checks, then changes."""

from msgspec import Struct, json

from gemtable.core.errors import GemtableError
from gemtable.core.names import distinct
from gemtable.core.results import best_seats
from gemtable.core.text import Message

EVENT_FORMAT = 1
MOST_ENTRANTS = 100
MOST_ROUNDS = 12
MOST_CORRECTIONS = 10
"""Of one table's result."""


class Entrant(Struct):
    player: str | None
    """None, with no name, once the player has deleted themselves."""
    name: str
    present: bool = True


class Result(Struct):
    """Each list is of seats, or has an entry for each."""

    scores: list[int]
    winners: list[int]
    forfeits: list[int] = []
    """Handed to a bot or left, and so last whatever they scored."""


class Correction(Struct):
    before: Result | None
    note: str


class Meeting(Struct):
    """One table of a round."""

    seats: list[int | None]
    """Entrants by their numbers; None is a bot that fills the table."""
    sides: list[int]
    """For each seat, the lowest of its team."""
    table: str | None
    """The live table's id; None on a real box."""
    result: Result | None = None
    corrections: list[Correction] = []


class Round(Struct):
    seed: str
    started: float
    meetings: list[Meeting]

    def open(self) -> list[Meeting]:
        return [meeting for meeting in self.meetings if meeting.result is None]


class Event(Struct, kw_only=True):
    format: int = EVENT_FORMAT
    id: str
    title: str
    season: str
    game: str
    created: float
    planned_rounds: int
    table_size: int
    layouts: dict[int, list[int]]
    """The `Meeting.sides` of each size of table that the game and its options allow."""
    same_dice: bool
    entrants: list[Entrant] = []
    rounds: list[Round] = []
    closed: bool = False

    def dumps(self) -> str:
        return json.encode(self).decode()

    @classmethod
    def loads(cls, text: str) -> "Event":
        return json.decode(text, type=cls)

    def join(self, player: str, name: str) -> None:
        """Come, or come back. Whoever is late sits down in the next round."""
        self._check_running()
        known = next((one for one in self.entrants if one.player == player), None)
        if known:
            known.present = True
        elif len(self.entrants) >= MOST_ENTRANTS:
            raise GemtableError(Message("club.full", limit=MOST_ENTRANTS))
        else:
            names = distinct([*(one.name for one in self.entrants), name])
            self.entrants.append(Entrant(player, names[-1]))

    def entrant(self, number: int) -> Entrant:
        if not 0 <= number < len(self.entrants):
            raise GemtableError(Message("club.no_entrant"))
        return self.entrants[number]

    def present(self) -> list[int]:
        return [number for number, one in enumerate(self.entrants) if one.present]

    def replace(self, player: str, other: str | None) -> None:
        """A player turns out to be another, or deletes themselves. Their rivals' points stay."""
        for one in self.entrants:
            if one.player == player:
                one.player = other
                if other is None:
                    one.name, one.present = "", False

    def meeting(self, round_number: int, table_number: int) -> Meeting:
        """Both count from 1."""
        if 1 <= round_number <= len(self.rounds):
            meetings = self.rounds[round_number - 1].meetings
            if 1 <= table_number <= len(meetings):
                return meetings[table_number - 1]
        raise GemtableError(Message("club.no_table"))

    def playing(self) -> list[Meeting]:
        return self.rounds[-1].open() if self.rounds else []

    def sealed_tables(self) -> list[str]:
        """Those that only their own players may see, since others are still to meet their dice."""
        if not (self.same_dice and self.playing()):
            return []
        return [meeting.table for meeting in self.rounds[-1].meetings if meeting.table]

    def check_next_round(self) -> None:
        self._check_running()
        self._check_round_over()
        if len(self.rounds) >= MOST_ROUNDS:
            raise GemtableError(Message("club.most_rounds", limit=MOST_ROUNDS))
        if len(self.present()) < 2:
            raise GemtableError(Message("club.too_few"))

    def report(self, meeting: Meeting, result: Result) -> None:
        """A real box's result. Only the organiser can change one that stands."""
        _check_scores(meeting, result.scores)
        if meeting.table is not None:
            raise GemtableError(Message("club.not_a_box"))
        if meeting.result not in (None, result):
            raise GemtableError(Message("club.reported"))
        meeting.result = result

    def correct(self, meeting: Meeting, scores: list[int], note: str) -> None:
        """The organiser's word on a table, finished or not. What stood before stays on show."""
        _check_scores(meeting, scores)
        result = Result(scores, best_seats(scores, meeting.sides.__getitem__))
        if result == meeting.result:
            return
        if len(meeting.corrections) >= MOST_CORRECTIONS:
            raise GemtableError(Message("club.most_corrections", limit=MOST_CORRECTIONS))
        meeting.corrections.append(Correction(meeting.result, note))
        meeting.result = result

    def close(self, closed: bool) -> None:
        self._check_round_over()
        self.closed = closed

    def _check_running(self) -> None:
        if self.closed:
            raise GemtableError(Message("club.closed"))

    def _check_round_over(self) -> None:
        if self.playing():
            raise GemtableError(Message("club.still_playing", count=len(self.playing())))


def _check_scores(meeting: Meeting, scores: list[int]) -> None:
    if len(scores) != len(meeting.seats):
        raise GemtableError(
            Message("club.score_count", seats=len(meeting.seats), given=len(scores))
        )
