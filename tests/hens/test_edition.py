import pytest

import gemtable
from gemtable import BadFile
from gemtable.core.dice import Dice
from tests.conformance.tables import walk
from tests.hens.positions import edition

TINY = edition(
    rounds=1,
    dice=1,
    egg=[2],
    powers=[],
    bag={"pink": 3},
    garden={"rows": 3, "columns": 3, "capacity": 1, "ramps": ["a"]},
)
HUGE = edition(
    rounds=2,
    dice=16,
    egg=[5] * 12,
    bag=dict.fromkeys(["gold", "emerald", "sapphire", "ruby", "opal", "diamond", "pink"], 100),
    garden={"rows": 10, "columns": 10, "capacity": 6, "ramps": list("abcdefghij")},
    farmer={"track": [8, 8], "start": [1, 1, 1]},
)
EXPERT = {"power_chickens": True, "fights": True, "stacked": True}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"egg": [2, 6]}, r"egg\[2\]: must be a whole number from 2 to 5"),
        ({"rounds": 4}, "farmer.track: is too short for 4 rounds from the start for 4 players"),
        ({"garden": {"columns": 4}}, "garden.ramps: the garden has no column e"),
        ({"garden": {"ramps": []}}, "garden.ramps: must have 1 to 10"),
        ({"garden": {"ramps": ["b", "B"]}}, "'b' is listed twice"),
        ({"powers": ["nimbel"]}, "did you mean 'nimble'"),
        ({"bag": {}}, "at least one gem"),
    ],
)
def test_an_edition_that_cannot_be_played_is_refused_with_the_place(changes, cause):
    with pytest.raises(BadFile, match=cause):
        gemtable.load("hens", edition=edition(**changes))


@pytest.mark.parametrize("data", [TINY, HUGE], ids=["tiny", "huge"])
def test_editions_at_the_limits_play_to_the_end(data):
    game = gemtable.load("hens", 4, data, **EXPERT)
    gems = {name: row["count"] for name, row in data["gems"].items()}
    for state, _, _ in walk(game, seed=1):
        assert state.census() == gems


@pytest.mark.parametrize("data", [TINY, {**HUGE, "rounds": 1}], ids=["tiny", "huge"])
def test_the_bots_play_them_too(data):
    state, bot, dice = (
        gemtable.load("hens", 2, data, **EXPERT).start(),
        gemtable.bot(seed=1),
        Dice(1),
    )
    while state.actors():
        actor = state.actors()[0]
        state.apply(
            actor, dice.roll(state) if actor == gemtable.CHANCE else bot.choose(state, actor)
        )
    assert state.winners()
