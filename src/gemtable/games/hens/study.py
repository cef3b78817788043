"""What the balance lab asks of Hens: the pecking order, the gems and the Power Chickens."""

from gemtable.core.contract import CHANCE, Game, State
from gemtable.core.results import shares
from gemtable.core.study import BY_ORDER, PLACES, Notes, Question, Says, Study, Trial, edge
from gemtable.core.text import Message
from gemtable.games.hens.rules.constants import GEMS, PINK

_ENDINGS = {
    "rounds": "the last round is over",
    "egg": "an egg is complete",
    "bag": "the bag is empty",
}

PECKING = Question(
    "Wins by the first pecking order",
    "A seat's share of wins, by its place in the first round.",
    "share",
    par="fair",
    ranked=False,
    says=BY_ORDER,
)
GEM_POINTS = Question(
    "What each gem scores", "A seat's points from decorations of that type, less its unused gems."
)
FINISHED = Question(
    "How often each decoration is completed", "At the end of the game.", "share", ranked=False
)
WORTH = Question(
    "What each Power Chicken is worth",
    "Its holder's final score, less a rival's average. Cards are drafted at random here, so a "
    "difference is the card's doing, as against the others.",
    par=0.0,
    says=Says(
        "{label} is too strong: its holder ends {gap} points ahead",
        "{label} is too weak: its holder ends {gap} points behind",
    ),
)
ROUND_WORTH = Question(
    "What each Power Chicken gains in its round",
    "The same for the points of that round alone: less noise, but blind to unfinished decorations.",
    par=0.0,
    says=Says(
        "{label} gains {gap} points in its round", "{label} costs {gap} points in its round", False
    ),
)
USED = Question("How often each Power Chicken is used", "By the bot that holds it.", "share")


class HensNotes(Notes):
    questions = (GEM_POINTS, FINISHED)
    fairness = (PECKING,)
    length_unit = "turns"

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._places: list[int] = []

    def watch(self, state: State, actor: int, action: int) -> None:
        if actor != CHANCE and not state.racing() and (view := state.view(None))["phase"] == "turn":
            self._places = self._places or [hen["place"] for hen in view["hens"]]
            self.length += 1

    def finish(self, state: State) -> None:
        view, box = state.view(None), self.game.components()
        self.ending = _ENDINGS[view["ending"]]
        for place, share in zip(self._places, shares(state), strict=False):
            self.note(PECKING, PLACES[place - 1], share)
        for hen in view["hens"]:
            points = {
                gem["name"]: gem["unused"] * hen["unused"].count(gem["name"]) for gem in box["gems"]
            }
            for decoration, size in zip(hen["egg"], box["egg"], strict=True):
                kind = next((gem for gem in GEMS if gem in decoration["gems"]), GEMS[PINK])
                points[kind] += decoration["points"]
                self.note(FINISHED, f"{size} spaces", len(decoration["gems"]) == size)
            for gem, total in points.items():
                self.note(GEM_POINTS, gem, total)


class ChickenNotes(Notes):
    questions = (WORTH, ROUND_WORTH, USED)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._drafted: list[tuple[int, str]] = []
        self._holders: dict[int, str] = {}
        self._used: set[int] = set()
        self._before = [0] * game.players

    def watch(self, state: State, actor: int, action: int) -> None:
        hens = state.view(None)["hens"]
        if self._holders and not any(hen["card"] for hen in hens):
            self._close_round(state)
        self._used |= {seat for seat, hen in enumerate(hens) if hen["used"]}
        verb, _, card = state.text(actor, action).partition(" ")
        if verb == "draft":
            self._holders[actor] = str(Message(f"hens.card.{card}"))
        elif verb == "power":
            self._used.add(actor)

    def _close_round(self, state: State) -> None:
        gains = [now - then for now, then in zip(state.scores(), self._before, strict=True)]
        for seat, card in self._holders.items():
            self.note(ROUND_WORTH, card, edge(gains, seat))
            self.note(USED, card, seat in self._used)
        self._drafted += self._holders.items()
        self._holders, self._used, self._before = {}, set(), state.scores()

    def finish(self, state: State) -> None:
        self._close_round(state)
        for seat, card in self._drafted:
            self.note(WORTH, card, edge(state.scores(), seat))


STUDY = Study(
    HensNotes,
    trials=(Trial(ChickenNotes, {"power_chickens": True}, at_random="draft"),),
    aims=(("order", PECKING.title), ("cards", WORTH.title)),
)
