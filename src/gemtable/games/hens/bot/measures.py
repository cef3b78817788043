# mypyc: compile
"""What a `Features` measures for each seat. A *meal* is in points, by that seat's tastes."""

from typing import Final

# The table, alike for all seats.
ALWAYS: Final = 0
LAST_ROUND: Final = 1
FIRST_ROUND: Final = 2
RIVALS: Final = 3  # beyond the first
UNSCATTERED: Final = 4
UNROLLED: Final = 5
UNPECKED: Final = 6
FREE_LINES: Final = 7
CROSSINGS: Final = 8  # the most gems that a scratch can unearth
GEMS: Final = 9
COMING: Final = 10  # gems of a scratch that are yet to be drawn
FIGHTS: Final = 11

# The dice and the order.
ONES: Final = 12  # and the two that follow
SCRATCHES: Final = 15
WILDS: Final = 16
SIXES: Final = 17  # yet to be rolled for the pecking order
LENGTHS: Final = 18  # how many different moves the dice allow
IDLE: Final = 19  # scratch dice for which no line will be left
HAND: Final = 20  # its worth to `normal`
DONE: Final = 21  # no die left in the game
NEXT: Final = 22
WAIT: Final = 23  # turns of others until its own
PECKING: Final = 24  # how far its sixes can be expected to be ahead
RIVAL_MOVES: Final = 25
RIVAL_SCRATCHES: Final = 26

# The hen's square.
IN_COOP: Final = 27
INLAND: Final = 28  # steps from the nearest side and from the nearest end
FED_BY_SCRATCH: Final = 29  # one of its lines is marked and the other free
OWN_SCRATCH: Final = 30  # the meal that its own scratch would put under it
RIVAL_SCRATCH: Final = 31  # and a rival's
OFF_THE_LINES: Final = 32  # both of its lines are free
UNDERFOOT: Final = 33  # the meal that is about to be drawn under it
BESIDE_RIVAL: Final = 34
FIGHT_ROLL: Final = 35  # with fights: what its neighbours' eggs have more than its own

# The meals within one move.
BEST: Final = 36
SECOND: Final = 37
SAFE: Final = 38  # the best that no earlier hen can reach
LOST: Final = 39  # what earlier hens are likely to take
CHOICES: Final = 40  # how many are good
COMING_NEAR: Final = 41  # how many of those squares get a gem yet to be drawn
COMING_GOOD: Final = 42  # those, times what a good draw is worth

# The best walk that uses up the move dice, as if no other hen moved: its meals in turn.
WALK: Final = 43  # and the three that follow, of which the last has all the rest
WALK_STEPS: Final = 4

# The whole garden.
TOP: Final = 47  # the best meal, and the next two
GOOD: Final = 50  # all good meals together
BAD: Final = 51
FROM_COOP: Final = 52  # the best on entering next round
GOOD_FOR_MOVES: Final = 53  # the top meals, as far as there are move dice for them
MEAN_TASTE: Final = 54  # of a gem from the bag
GOOD_TASTE: Final = 55  # the same, with bad ones as 0

# The egg.
HOPE: Final = 56
BLANKS: Final = 57
ROOM: Final = 58
NEARLY: Final = 59
OPEN_TYPES: Final = 60
SUPPLIED: Final = 61  # by need, 1 to 3 or more: points to gain where the garden has enough gems
UNSUPPLIED: Final = 64  # the same, where it has not
PLENTY: Final = 67  # the same, where it has gems to spare
BLANK_SUPPLY: Final = 68  # the most points for a blank decoration from the garden's gems alone
SCARCE: Final = 69  # hopes for types that have all but run out
WASTE: Final = 70  # what Waste Not will save

POWER: Final = 71  # by card, while it is unused and there are dice
FEATURES: Final = 83

IN_POINTS: Final = (
    *(HAND, OWN_SCRATCH, RIVAL_SCRATCH, UNDERFOOT, FIGHT_ROLL, BEST, SECOND, SAFE, LOST),
    *range(COMING_GOOD, BLANKS),
    *range(SUPPLIED, POWER),
)
