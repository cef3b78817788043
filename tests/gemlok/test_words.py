"""What the table says: prompts, the log and the terminal's diagram."""

import pytest

from tests.gemlok.positions import ARROWS, ONE_GEMLOK, TWO_GEMLOKS, play, position


def told(state, *texts):
    lines = []
    for text in texts:
        actor = state.actors()[0]
        lines += state.narrate(actor, state.parse(actor, text))
        play(state, text)
    return [line.render(["Ann", "Ben"]) for line in lines]


def test_the_log_tells_a_turn_with_its_round_and_its_gems():
    state = position("b b y y", corner="e7")
    assert told(state, *ONE_GEMLOK, "move 1 e7 g7", "bump d4", "lock g7", "die1 4", "die2 2") == [
        "Round 2 begins.",
        "Ann rolls “2 straight” and “GEMLOK”.",
        "Ann moves from e7 to g7 (diamond, 9).",
        "Ann bumps a pawn of Ben to d4.",
        "Ann locks g7 (diamond, 9).",
        "Ben rolls “3 ahead, 1 left” and “2 diagonal”.",
    ]


def test_the_log_says_why_the_game_ended():
    last = told(position("b", ONE_GEMLOK, corner="c3"), "lock c3")[-1]
    assert last == "Every pawn of Ann is locked, which ends the game."


@pytest.mark.parametrize(
    ("roll", "table", "key"),
    [
        (ARROWS, {}, "move"),
        (ONE_GEMLOK, {}, "move_or_lock"),
        (ONE_GEMLOK, {"must_move": True}, "move_then_lock"),
        (ONE_GEMLOK, {"round": 1}, "first_turn"),
        (TWO_GEMLOKS, {}, "lock_two"),
    ],
)
def test_the_prompt_follows_the_dice(roll, table, key):
    assert position("b b", roll, corner="c3", **table).prompt(0).key == f"gemlok.prompt.{key}"


def test_the_diagram_shows_pawns_with_their_points_and_the_dice():
    lines = position("b . Y", ONE_GEMLOK, corner="e7").diagram(0).splitlines()
    assert lines[8].split() == ["7", *"....", "B5", "7", "[Y9]", "9", "8", "5", *"...."]
    assert lines[-3].endswith(": blue 5, yellow 9")
    assert lines[-2:] == ["die 1: 2 straight", "die 2: GEMLOK"]
