"""The notation as people type it, and what the table shows and says."""

import pytest

from gemtable import BadNotation
from tests.hens.positions import play, position


def expert():
    return position(
        "0 R 1 \n . GD", dice=("134w", "1"), marks=["col b"], powers=["hungry"], fights=True
    )


def preview(state, text):
    return state.preview(0, state.parse(0, text))


def told(state, text):
    actor = state.actors()[0]
    lines = [line.render(["Ann", "Bo"]) for line in state.narrate(actor, state.parse(actor, text))]
    play(state, text)
    return lines


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("Enter 3 C1 down 1", "enter 3 c1"),
        ("scratch wild column c", "scratch w col c"),
        ("draft Farmer's Favorite", "draft farmers_favorite"),
        ("power eat-and-run b2 gold", "power eat_and_run b2 gold"),
    ],
)
def test_other_spellings_are_understood(typed, text):
    state = expert()
    assert state.text(0, state.parse(0, typed)) == text


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("mvoe 1 up", "did you mean 'move'"),
        ("move 4 up", "name a move die"),
        ("enter 3 a1", "b1, c1, d1, e1"),
        ("enter 2 c1 down 3", "within the die's number"),
        ("place rubby 1", "did you mean 'ruby'"),
        ("place ruby 8", "from 1 to 7"),
        ("power hungry", "write it like 'power hungry"),
        ("power", "write it like"),
    ],
)
def test_a_text_that_names_no_action_gets_advice(typed, advice):
    with pytest.raises(BadNotation, match=advice):
        expert().parse(0, typed)


def test_a_preview_says_where_a_die_goes_and_what_it_eats_or_scatters():
    state = expert()
    walk = preview(state, "move 3 right")
    assert (walk["path"], walk["eats"], walk["bumps"]) == (["b1"], ["ruby"], "c1")
    assert preview(state, "scratch 4 row 2")["feeds"] == ["b2"]
    push = preview(play(state, "move 3 right"), "push w2")
    assert (push["path"], push["slides_to"], push["eats"]) == (["b1", "c1", "d1"], "e1", [])


def test_a_preview_says_what_a_placing_scores_and_removes():
    state = play(position("0 R", eggs=["R GG"]), "move 1 right")
    assert preview(state, "place ruby 1")["points"] == 4
    replacing = preview(state, "replace ruby 2")
    assert (replacing["points"], replacing["removes"]) == (-1 - 2, ["gold", "gold"])


def test_the_log_tells_a_push_and_the_meals_that_follow():
    state = position("0 1R S", eggs=["R"])
    assert told(state, "move 2 right") == ["Ann bumps into Bo."]
    assert told(state, "push 1") == ["Ann pushes Bo to c1 and stops on b1."]
    assert "Ann pushed you onto sapphire" in state.prompt(1).render(["Ann", "Bo"])
    assert told(state, "pass") == ["Bo leaves the gems lying.", "Ann eats ruby on b1."]
    assert told(state, "place ruby 1")[-1] == "Decoration 1 is complete, for 4 points."


def test_the_terminal_shows_the_garden_the_dice_and_the_eggs():
    lines = [
        line.split() for line in position("0 R 1 \n . GD", eggs=["RP"]).diagram(0).splitlines()
    ]
    assert ["1", "@0", "R", "@1", ".", ".", "."] in lines
    assert ["2", ".", "GD", ".", ".", ".", "."] in lines
    # Two spaces of ruby score 4, less 2 for the pink.
    egg = "egg 1[RP] 2[..] 3[...] 4[...] 5[....] 6[....] 7[.....] score 2"
    assert egg.split() in lines
