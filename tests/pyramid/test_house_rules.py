"""The other readings of the rulings."""

import pytest

import gemtable
from gemtable.games import find
from gemtable.paper.pads import score
from tests.pyramid.positions import ROOMY, deal, draw, edition, offers, parts, play, table, turn


def test_a_house_rule_is_listed_only_when_it_is_chosen():
    ours = {"special": [], "catch_up": True, "reset": "hand"}
    assert gemtable.load("pyramid", ending="bag", no_stopping=False).options == ours
    assert gemtable.load("pyramid", ending="target").options == {**ours, "ending": "target"}


@pytest.mark.parametrize(("players", "rounds"), [(2, 8), (3, 5), (4, 4)])
def test_rounds_are_few_enough_for_the_bag(players, rounds):
    # 79 cubes at two thirds of the largest card's 7 last for 16 turns.
    assert gemtable.load("pyramid", players, ending="rounds").components()["rounds"] == rounds
    with pytest.raises(gemtable.BadSetup, match=f"at most {rounds} rounds"):
        gemtable.load("pyramid", players, ending="rounds", rounds=rounds + 1)


def test_a_number_of_rounds_needs_that_ending():
    with pytest.raises(gemtable.BadSetup, match="needs option ending=rounds"):
        gemtable.load("pyramid", rounds=3)


def test_every_seat_has_the_agreed_turns():
    state = table(players=3, ending="rounds", rounds=2)
    for number in range(6):
        assert (state.actors(), state.view(None)["round"]) == ((number % 3,), number // 3 + 1)
        turn(state, "Y")
    assert state.actors() == ()


def test_the_round_that_reaches_the_target_is_finished():
    state = turn(table(players=3, ending="target", target=1), "YYY")
    assert state.scores()[0] >= 1
    assert turn(state, "Y").actors() == (2,)
    assert turn(state, "Y").actors() == ()


def test_a_round_that_falls_short_of_the_target_is_not_the_last():
    assert turn(turn(table(ending="target", target=50), "YYY"), "Y").actors() == (0,)


def test_late_refill_waits_until_all_three_cards_are_gone():
    state, lying = table(late_refill=True), []
    for _ in range(4):
        lying.append(len([card for card in turn(state, "Y").view(None)["row"] if card]))
    assert lying == [2, 1, 3, 2]


@pytest.mark.parametrize(("reshuffle", "actors"), [(False, ()), (True, (0,))])
def test_used_cards_return_when_the_deck_is_out(reshuffle, actors):
    state = table(changes={"cards": {"deck": [ROOMY] * 4}}, reshuffle=reshuffle)
    for _ in range(4):
        turn(state, "Y")
    assert state.actors() == actors
    assert state.view(None)["row"] == [ROOMY if reshuffle else None] * 3


def test_without_stopping_a_seat_draws_until_the_card_is_full():
    state = draw(table(no_stopping=True), "YYYRB")
    assert offers(state) == ["draw"]
    assert draw(state, "G").view(None)["phase"] == "building"


def test_an_unnamed_clear_cube_earns_neither_bonus_nor_picks():
    named = turn(table(), "YY*", names="Y")
    state = play(draw(table(unnamed_clear=True), "YY*"), "stop")
    assert state.view(None)["phase"] == "building"
    play(state, "build yellow 1.1.1, build yellow 1.3.1, build clear 1.3.3")
    assert (parts(named, 0)["bonus"], parts(state, 0)["bonus"]) == (1, 0)


@pytest.mark.parametrize(
    ("letters", "places", "pyramids"),
    [
        ("YYYY", "1.1.1 1.2.1 1.2.2 2.1.1", [1]),
        ("YYYYRRR", "1.1.1 1.2.1 1.2.2 2.1.1 1.3.1 1.3.2 2.2.1", [1, 2]),
        ("YYYYRRRRR", "1.1.1 1.2.1 1.2.2 2.1.1 1.3.1 1.3.2 2.2.1 1.3.3 2.2.2", [1, 2, 2]),
    ],
)
def test_only_the_best_pyramid_scores_and_a_second_doubles_it(letters, places, pyramids):
    best = edition()["score_card"]["build"][0] * min(2, len(pyramids))
    assert parts(turn(table(ROOMY, best_pyramid=True), letters, places), 0)["build"] == best
    turns = [{"cubes": {"green": len(letters)}, "pyramids": pyramids}]
    tally = {"players": [{}, {}], "turns": turns, "finished": False}
    lines = score(find("pyramid"), tally, options={"best_pyramid": True}).result.lines[0]
    assert sum(line.points for line in lines) == best


@pytest.mark.parametrize("keep", [False, True])
def test_the_special_card_may_be_kept_once_earned(keep):
    state = table(changes={"special_card": {"behind": 1}}, keep_special=keep)
    assert turn(state, "YYY").view(None)["seats"][1]["special"]
    deal(turn(state, "BBB"))
    assert state.scores()[1] > state.scores()[0]
    assert state.view(None)["seats"][1]["special"] == keep
