"""The components, the seats, placing the pawns and the roll for the start."""

import pytest

import gemtable
from gemtable import CHANCE, BadSetup
from tests.gemlok.positions import ARROWS, offered, play, quiet_turn, refusal, set_up

COLUMNS = "abcdefghijklmn"


def worths():
    parts = gemtable.load("gemlok").components()
    values = [parts["points"][gem] for gem in parts["gems"]]
    return [values[row * 14 : row * 14 + 14] for row in range(14)]


def test_the_nine_gems_are_worth_one_to_nine():
    points = gemtable.load("gemlok").edition["points"]
    names = [
        "amethyst",
        "citrine",
        "topaz",
        "opal",
        "jade",
        "sapphire",
        "ruby",
        "emerald",
        "diamond",
    ]
    assert [points[name] for name in names] == [1, 2, 3, 4, 5, 6, 7, 8, 9]


def test_the_board_has_a_blank_rim_ones_outermost_and_the_rich_gems_in_the_middle():
    rings = [set() for _ in range(7)]
    for row, values in enumerate(worths()):
        for column, value in enumerate(values):
            rings[min(row, column, 13 - row, 13 - column)].add(value)
    assert rings[:2] == [{0}, {0, 1}]
    assert set().union(*rings[2:5]) == {0, 2, 3, 4, 5}
    assert set().union(*rings[5:]) == {6, 7, 8, 9}


def test_the_board_is_the_same_after_a_quarter_turn():
    assert [list(row) for row in zip(*reversed(worths()), strict=True)] == worths()


def test_each_die_has_five_patterns_and_a_gemlok_all_as_likely():
    state = play(set_up(), "die1 G")
    for die in ("die1", "die2"):
        odds = {state.text(CHANCE, outcome): chance for outcome, chance in state.chances()}
        assert odds == {f"{die} {face}": pytest.approx(1 / 6) for face in "12345G"}
        play(state, f"{die} 1")


@pytest.mark.parametrize(
    ("players", "colours"),
    [(2, "blue yellow"), (3, "blue red yellow"), (4, "blue red yellow green")],
)
def test_the_seats_have_their_colours_and_eight_pawns_each(players, colours):
    state = set_up(players=players)
    assert [state.game.colour(seat) for seat in range(players)] == colours.split()
    assert [len(squares) for squares in state.view(None)["pawns"]] == [8] * players
    assert state.view(None)["locked"] == [[]] * players


@pytest.mark.parametrize("table", [{"players": 1}, {"players": 5}, {"players": 3, "teams": True}])
def test_two_to_four_play_and_teams_take_four(table):
    with pytest.raises(BadSetup):
        gemtable.load("gemlok", **table)


def test_two_players_may_use_all_fourteen_squares_of_their_own_rows():
    state = gemtable.load("gemlok").start()
    assert offered(state, "place") == {f"{column}1" for column in COLUMNS}
    assert "from a1 to n1" in refusal(state, "place c2")
    play(state, *[f"place {column}1" for column in "abcdefgn"])
    assert state.actors() == (1,)
    assert offered(state, "place") == {f"{column}14" for column in COLUMNS}


@pytest.mark.parametrize("players", [3, 4])
def test_more_players_place_clockwise_and_leave_the_corners_empty(players):
    state = gemtable.load("gemlok", players=players).start()
    edges = [
        [f"{column}1" for column in COLUMNS[1:-1]],
        [f"a{row}" for row in range(2, 14)],
        [f"{column}14" for column in COLUMNS[1:-1]],
        [f"n{row}" for row in range(2, 14)],
    ]
    for seat, corner in zip(range(players), ["n1", "a1", "a14", "n14"], strict=False):
        assert state.actors() == (seat,)
        assert offered(state, "place") == set(edges[seat])
        assert "corner" in refusal(state, f"place {corner}")
        play(state, *[f"place {square}" for square in edges[seat][:8]])
    assert state.actors() == (CHANCE,)


def test_a_square_takes_one_pawn_and_nothing_moves_before_all_are_placed():
    state = play(gemtable.load("gemlok").start(), "place c1")
    assert refusal(state, "place c1") == "c1 already holds a pawn"
    assert refusal(state, "move 1 c1 c3") == "all pawns are set on the board first"


@pytest.mark.parametrize(("misses", "starter"), [(0, 0), (1, 1), (2, 2), (4, 1)])
def test_the_seats_roll_one_die_in_turn_and_the_first_gemlok_starts(misses, starter):
    state = play(set_up(players=3), *["die1 3"] * misses)
    assert refusal(state, "die2 G") == "die 1 is the one to roll"
    play(state, "die1 G", *ARROWS)
    assert state.actors() == (starter,)
    assert offered(state, "lock") == set()


def test_play_goes_clockwise_and_a_round_counts_from_the_starter():
    state = play(set_up(players=4), "die1 1", "die1 1", "die1 G")
    seen = []
    for _ in range(6):
        seen.append((state.view(None)["round"], state.view(None)["turn"]))
        quiet_turn(state)
    assert seen == [(1, 2), (1, 3), (1, 0), (1, 1), (2, 2), (2, 3)]
