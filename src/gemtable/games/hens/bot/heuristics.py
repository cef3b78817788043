# mypyc: compile
"""The numbers behind the evaluation of `easy` and `normal`.

They are set by judgement and trial, and no script makes them. `normal` is the yardstick of the other
levels and of the lab, so they stay as they are.

Worths are in *units*, the mean points of a gem in a complete decoration, so they suit any edition.
"""

from typing import final


@final
class Heuristics:
    def __init__(self) -> None:
        # The egg: how many gems a die brings, and how much choosing evens out their rarity.
        self.gems_per_die = 0.478
        self.choosiness = 0.066
        self.pink_help = 0.36
        self.blank_rate = 0.113
        self.blank_points = 2.043
        self.room = 0.148
        self.exposure = 0.07
        self.blank_cover = 0.155
        self.twin = 2.478
        # The garden: the share of a meal within reach that counts, for the next to act and later.
        self.next_meal = 0.591
        self.later_meal = 0.501
        self.second_meal = 0.181
        # The dice: the worth of the first of each sort, and what is left of it for each further one.
        self.one = 0.422
        self.two = 0.431
        self.three = 0.482
        self.scratch = 0.054
        self.six = 0.818
        self.wild = 0.905
        self.same_move = 0.207
        self.same_scratch = 0.854
        self.same_six = 0.665
        self.any_die = 0.1
        # The quick choice of a scratch: the worth of a gem under a hen or within its reach.
        self.under_me = 0.919
        self.near_me = 0.263
        self.under_rival = 0.441
        self.near_rival = 0.255
        self.centre = 0.087
        self.keep_moves = 0.028
