"""The games' sets of puzzles, and the order in which a player gets theirs."""

import pytest

from gemtable.bots.judge import Judge
from gemtable.games import BUILT_IN, find
from gemtable.progress.puzzles import Puzzle, game_set
from gemtable.server.puzzles import in_turn


def puzzles_of(name):
    return [Puzzle.loads(text) for text in game_set(find(name))]


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_puzzle_replays_to_a_choice_between_right_and_wrong(name):
    assert len(puzzles_of(name)) == len(set(game_set(find(name)))) >= 100
    for puzzle in puzzles_of(name):
        state = puzzle.position()
        assert {*puzzle.right, *puzzle.wrong} <= set(state.legal(puzzle.seat))
        assert all(puzzle.accepts(state, action) for action in puzzle.right)
        assert not puzzle.accepts(state, puzzle.wrong[0])


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT_IN)
def test_a_search_with_ten_times_the_work_agrees_on_nineteen_in_twenty(name):
    agreed = []
    for puzzle in puzzles_of(name):
        state = puzzle.position()
        best = Judge(state.game).ranking(state, puzzle.seat, effort=10)[0]
        agreed.append(puzzle.accepts(state, best.action))
    print(f"{name}: {sum(agreed)} of {len(agreed)}")
    assert sum(agreed) >= 0.95 * len(agreed)


def test_a_missed_puzzle_returns_after_a_rest_and_a_solved_one_comes_last():
    tried = [
        {"id": "own", "tried": None, "solved": None},
        {"id": "1", "tried": 100, "solved": 100},
        {"id": "missed", "tried": 200, "solved": None},
    ]
    numbers = ["3", "2", "1"]
    assert list(dict.fromkeys(in_turn(tried, numbers, 300))) == ["3", "own", "2", "missed", "1"]
    assert list(dict.fromkeys(in_turn(tried, numbers, 900))) == ["3", "own", "missed", "2", "1"]
