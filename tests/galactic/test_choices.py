"""Getterite's numbers, the Pearls' multiplier and the Gold purchase."""

import gemtable
from tests.galactic.positions import Solo

FOR_SALE = {"rhodium", "titanium", "platinum", "diamond", "stellarite", "getterite"}


def test_a_getterite_takes_either_die_whichever_pattern_was_dug():
    game = Solo("Ge< ..").roll(1, 5).play("choose blue 1", "dig a1")
    assert game.legal() == {"number 1", "number 5"}
    assert game.refuses("number 3", "1 or 5").play("number 5").mine["numbers"] == [5]


def test_two_getterite_in_one_round_may_take_both_numbers_or_one_twice():
    for second, points in (("number 5", 3), ("number 2", 1)):
        game = Solo("Ge< Ge").roll(2, 5).play("choose blue 2", "dig a1 b1", "number 2", second)
        assert game.points("getterite") == points


def test_equal_dice_give_one_number():
    assert Solo("Ge< ..").bar("a1 b1").legal() == {"number 2"}


def test_the_first_pearl_picks_a_multiplier_for_good():
    game = Solo("Pe< Di  Pe  Di").bar("a1 b1")
    assert game.legal() == {f"pearls {e}" for e in ("gold", "diamond", "stellarite", "getterite")}
    game.refuses("pearls rhodium", "can count only").refuses("pass", "first make the choice")
    assert game.play("pearls diamond").bar("c1 d1").round_over
    assert game.points("space_pearls") == 2 * 2
    game.roll(1).refuses("pearls gold", "count Diamond for the rest of the game")


def test_clarification_getterite_with_equal_numbers_all_count_for_pearls():
    game = Solo("Ge< Ge  Ge  Pe").bar("a1 b1 c1 d1").play(*["number 4"] * 3, "pearls getterite")
    assert (game.points("getterite"), game.points("space_pearls")) == (1, 3)


def test_only_the_fifth_gold_buys_an_element():
    for held in (3, 5):
        assert Solo("Go< ..").holding(gold=held).bar("a1").round_over
    game = Solo("Go< Go").holding(gold=4).bar("a1 b1")
    assert game.legal() == {"pass"} | {f"buy {name}" for name in FOR_SALE}
    game.refuses("buy uranium", "can buy only").play("buy diamond")
    assert game.round_over
    assert game.collected == {"gold": 6, "diamond": 1}


def test_the_purchase_may_be_declined_but_not_put_off():
    game = Solo("Go< ..").holding(gold=4).bar("a1").play("pass")
    assert game.points("gold") == 10
    game.roll(1).refuses("buy diamond", "only at the moment")


def test_clarification_a_purchase_never_passes_the_end_of_a_track():
    game = Solo("Go< St").holding(gold=4, diamond=7, stellarite=5).bar("a1")
    game.refuses("buy diamond", "Diamond track is full").play("buy stellarite")
    assert game.bar("b1").collected["stellarite"] == 6


def test_clarification_a_bought_getterite_takes_one_of_the_rounds_numbers():
    game = Solo("Go< ..").holding(gold=4).bar("a1").play("buy getterite")
    assert game.legal() == {"number 1", "number 2"}


def test_a_bought_metal_that_fills_its_track_earns_the_bonus_digs():
    game = Solo("Go< ..  ..").holding(gold=4, titanium=6).bar("a1").play("buy titanium")
    assert game.legal() == {"bonus b1", "bonus b1 c1"}


def test_choices_come_before_the_next_piece():
    game = Solo("Li< Ge  Ge  ..").holding(lithium=4).bar("a1 b1")
    game.refuses("bonus c1", "first make the choice").play("number 2", "bonus c1")
    game.refuses("bonus d1", "first make the choice").play("number 2", "bonus d1")
    assert game.round_over


def test_the_purchase_lapses_when_every_track_on_sale_is_full():
    full = {"rhodium": 7, "titanium": 7, "platinum": 7, "diamond": 7, "stellarite": 6}
    game = Solo("Go< ..").holding(gold=4, **full)
    assert game.bar("a1").legal() == {"pass", "buy getterite"}
    sale = {**game.edition["gold"], "purchase": list(full)}
    game.state = gemtable.load("galactic", 1, {**game.edition, "gold": sale}).start()
    assert game.holding(gold=4, **full).bar("a1").round_over
