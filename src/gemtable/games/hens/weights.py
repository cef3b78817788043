# mypyc: compile
"""The numbers behind the bots' judgement. `python -m benchmarks.hens_tuning` fits them by self-play.

Worths are in *units*, the mean points of a gem in a complete decoration, so they suit any edition.
"""

from typing import final


@final
class Weights:
    def __init__(self) -> None:
        # The egg: how many gems a die brings, and how much choosing evens out their rarity.
        self.gems_per_die = 0.8
        self.choosiness = 0.2
        self.pink_help = 0.5
        self.blank_rate = 0.2
        self.blank_points = 0.8
        self.room = 0.2
        self.exposure = 0.25
        self.blank_cover = 0.6
        self.twin = 0.3
        # The garden: the share of a meal within reach that counts, for the next to act and later.
        self.next_meal = 0.6
        self.later_meal = 0.35
        self.second_meal = 0.2
        # The dice: the worth of the first of each sort, and what is left of it for each further one.
        self.one = 0.3
        self.two = 0.33
        self.three = 0.36
        self.scratch = 0.3
        self.six = 0.36
        self.wild = 0.45
        self.same_move = 0.85
        self.same_scratch = 0.85
        self.same_six = 0.85
        self.any_die = 0.1
        # The quick choice of a scratch: the worth of a gem under a hen or within its reach.
        self.under_me = 0.6
        self.near_me = 0.3
        self.under_rival = 0.5
        self.near_rival = 0.3
        self.centre = 0.05
        self.keep_moves = 0.2
