# mypyc: compile
"""The numbers by which the rules know gems, dice, directions, cards, phases and kinds of action."""

from typing import Final, Literal, TypeAlias, get_args

NONE: Final = -1
"""No seat, square, card or gem. As a hen's square it is the coop, and as a neighbour the edge."""

GEMS: Final = ("gold", "emerald", "sapphire", "ruby", "opal", "amethyst", "diamond", "pink")
"""Cheapest first; pink has no rank."""
PINK: Final = 7
GEM_TYPES: Final = 8
SMALLEST_DECORATION: Final = 2
LARGEST_DECORATION: Final = 5

FACES: Final = 6
LONGEST_MOVE: Final = 3
WILD: Final = 6
"""The face that first settles the pecking order, and is wild if it comes up again."""

DIRECTIONS: Final = ("", "up", "down", "left", "right")
UP: Final = 1
DOWN: Final = 2
LEFT: Final = 3
RIGHT: Final = 4
STEP_BITS: Final = 3
"""For each direction of a route; see `trail`."""
STEP_MASK: Final = 7

CARDS: Final = (
    "heavy_weight",
    "picky",
    "nimble",
    "tough",
    "clever",
    "hungry",
    "wanderer",
    "flight",
    "farmers_favorite",
    "eat_and_run",
    "high_endurance",
    "waste_not",
)
HEAVY_WEIGHT: Final = 0
PICKY: Final = 1
NIMBLE: Final = 2
TOUGH: Final = 3
CLEVER: Final = 4
HUNGRY: Final = 5
WANDERER: Final = 6
FLIGHT: Final = 7
FARMERS_FAVORITE: Final = 8
EAT_AND_RUN: Final = 9
HIGH_ENDURANCE: Final = 10
WASTE_NOT: Final = 11
CARD_TYPES: Final = 12

# Chance's outcomes: the gems, the cards, then a die's faces from 1.
FIRST_CARD: Final = 8
BEFORE_FACES: Final = 19

# The phases, in the order of a round, as views, tensors and message keys spell them.
Phase: TypeAlias = Literal[
    "farmer",
    "scatter",
    "deal",
    "throw",
    "roll",
    "peck",
    "roll_off",
    "draft",
    "turn",
    "rethink",
    "blocked",
    "brace",
    "pushed",
    "snatch",
    "dig",
    "place",
    "after",
    "brawl",
    "give",
    "take",
    "tidy",
    "over",
    "arrive",
]
PHASES: Final[tuple[Phase, ...]] = get_args(Phase)
FARMER_DICE: Final = 0  # chance rolls the farmer's dice
SCATTER: Final = 1  # chance draws the gems for their crossings
DEAL: Final = 2  # chance turns up Power Chickens
HEN_DICE: Final = 3  # chance rolls one seat's hen dice
ROLL: Final = 4  # the seats lock, re-roll and stop, all at once
PECKING_ORDER: Final = 5  # chance rolls the sixes
ROLL_OFF: Final = 6  # chance breaks the first round's ties
DRAFTING: Final = 7
TURN: Final = 8  # a seat is to use a die
CLEVER_ROLL: Final = 9  # chance re-rolls the Clever hen's die
BLOCKED: Final = 10  # the mover may push
HEAVY_WEIGHT_CHOICE: Final = 11  # a Heavy Weight may cancel the push
PUSHED: Final = 12  # the pushed hen may eat
EAT_AND_RUN_CHOICE: Final = 13  # the mover may Eat-and-Run
SCRATCHING: Final = 14  # chance draws the gems of a scratch
PLACING: Final = 15  # a seat puts what it ate on its egg
AFTER: Final = 16  # the die is used, and a fight or a power may follow
FIGHT_ROLL: Final = 17  # chance rolls the fight's die
GIVING: Final = 18
TAKING: Final = 19
WASTE_NOT_CHOICE: Final = 20  # Waste Not may return a gem
ENDED: Final = 21
EATING: Final = 22  # the mover eats where it stopped; nobody has a choice, so no state rests here

Ending: TypeAlias = Literal["egg", "bag", "rounds"]
"""Why a game ends: an egg is complete, the bag is empty, or the last round is played."""

# The kinds of action. A power that changes a move or a push has that kind, and a card.
KINDS: Final = (
    "lock",
    "reroll",
    "stop",
    "walk",
    "push",
    "scratch",
    "discard",
    "eat",
    "place",
    "replace",
    "aside",
    "pass",
    "fight",
    "give",
    "take",
    "draft",
    "power",
)
LOCK: Final = 0
REROLL: Final = 1
STOP: Final = 2
WALK: Final = 3
PUSH: Final = 4
SCRATCH: Final = 5
DISCARD: Final = 6
EAT: Final = 7
PLACE: Final = 8
REPLACE: Final = 9
ASIDE: Final = 10
PASS: Final = 11
FIGHT: Final = 12
GIVE: Final = 13
TAKE: Final = 14
DRAFT: Final = 15
POWER: Final = 16
