"""What the balance lab asks of Galactic: what each element and each sheet is worth."""

from typing import cast

from gemtable.core.contract import CHANCE, State
from gemtable.core.study import Notes, Question, Says, Study, Sweep
from gemtable.games.galactic.edition import Tracks
from gemtable.games.galactic.game import GalacticState
from gemtable.games.galactic.rules import constants
from gemtable.games.galactic.rules.scoring import Tally, total

SCORED = Question(
    "What each element scores",
    "The points that a finished sheet would lose without it. Elements that score together each "
    "count the whole, and the digs that fuel gives are not counted.",
)
EACH = Question(
    "What one piece of each element is worth",
    "The same points, for each one collected.",
    par="average",
    says=Says(
        "one {label} is worth {value} points, more than the average of {par}",
        "one {label} is worth {value} points, less than the average of {par}",
        warns=False,
    ),
)
COLLECTED = Question(
    "How full each track gets", "The share of its circles filled at the end.", "share"
)
SHEETS = Sweep("What each dig sheet is worth", "sheets", players=1)
ROLLS = Sweep("What each roll sheet is worth", "roll_sheet", players=1)


class GalacticNotes(Notes):
    questions = (SCORED, EACH, COLLECTED)
    length_unit = "pieces dug"

    def watch(self, state: State, actor: int, action: int) -> None:
        if actor != CHANCE:
            self.length += state.text(actor, action).startswith(("dig", "bonus", "explode"))

    def finish(self, state: State) -> None:
        self.ending = "the last round is dug"
        for mine in cast(GalacticState, state).scene(None).mines:
            tracks, tally = mine.asteroid.tracks, mine.tally()
            for element, count in enumerate(tally.counts):
                name, points = str(constants.label(element)), _worth(tracks, tally, element)
                self.note(SCORED, name, points)
                self.note(COLLECTED, name, count / max(1, tracks.lengths[element]))
                if count:
                    self.note(EACH, name, points, count)


def _worth(tracks: Tracks, tally: Tally, element: int) -> int:
    without = tally._replace(
        counts=[0 if other == element else count for other, count in enumerate(tally.counts)],
        numbers=() if element == constants.GETTERITE else tally.numbers,
        uranium_unused=0 if element == constants.URANIUM else tally.uranium_unused,
    )
    return total(tracks, tally) - total(tracks, without)


STUDY = Study(
    GalacticNotes,
    sweeps=(SHEETS, ROLLS),
    players=(1, 2, 3, 4),
    aims=(("sheets", SHEETS.title), ("rolls", ROLLS.title), ("tracks", COLLECTED.title)),
)
