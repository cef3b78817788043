"""Points, seating and seasons. The expected figures are worked out by hand."""

import random
from collections import Counter
from itertools import combinations

import pytest

from gemtable.club import seating, sheets, standings
from gemtable.club.event import Event, Meeting, Result, Round
from gemtable.core.errors import GemtableError

ANY_SIZE = {size: list(range(size)) for size in (2, 3, 4)}


def event_of(names, layouts=ANY_SIZE, size=4):
    event = Event(
        id="BCDFGHJK",
        title="Night",
        season="",
        game="gemlok",
        created=0,
        planned_rounds=3,
        table_size=size,
        layouts=layouts,
        same_dice=False,
    )
    for name in names:
        event.join(f"id {name}", name)
    return event


def played(seats, scores, winners=None, forfeits=(), sides=None):
    winners = winners or [seat for seat, score in enumerate(scores) if score == max(scores)]
    result = Result(scores, winners, list(forfeits))
    return Meeting(seats, sides or list(range(len(seats))), None, result)


def play_round(event, seed):
    rng = random.Random(seed)
    tables = seating.seat(event, str(seed))
    meetings = [played(seats, rng.sample(range(50), len(seats))) for seats in tables]
    event.rounds.append(Round("", 0, meetings))
    return tables


@pytest.mark.parametrize(
    ("meeting", "points"),
    [
        (played([0, 1, 2, 3], [10, 40, 20, 30]), [0, 3, 1, 2]),
        (played([0, 1, 2], [5, 9, 7]), [0, 3, 1.5]),
        (played([0, 1, 2, 3], [9, 9, 1, 1]), [2.5, 2.5, 0.5, 0.5]),
        (played([0, 1], [9, 9], winners=[1]), [0, 3]),
        (played([0, 1, 2, 3], [50, 40, 20, 30], forfeits=[0]), [0, 3, 1, 2]),
        (played([0, 1, 2, 3], [30, 20, 1, 20], [1, 3], sides=[0, 1, 0, 1]), [0, 3, 0, 3]),
    ],
    ids=["four", "three", "ties", "the game's tie-break", "a bot's win", "teams"],
)
def test_points_are_the_share_of_the_table_that_was_beaten(meeting, points):
    assert standings.points(meeting) == pytest.approx(points)


def test_stronger_rivals_settle_a_tie_and_equals_share_a_place():
    event = event_of("ABCDEF")
    first = [played([0, 1], [2, 1]), played([2, 3], [2, 1]), played([4, 5], [1, 1])]
    second = [played([0, 2], [2, 1]), played([1, 3], [2, 1])]
    event.rounds = [Round("", 0, first), Round("", 0, second)]
    rows = [(one.place, one.entrant, one.points, one.rivals) for one in standings.standings(event)]
    assert rows[:3] == [(1, 0, 6, 3), (2, 1, 3, 3), (2, 2, 3, 3)]
    event.rounds[1].meetings[1] = played([1, 4], [2, 1])
    assert [one.entrant for one in standings.standings(event)][:3] == [0, 1, 2]
    assert [one.rivals for one in standings.standings(event)][1:3] == [3.75, 3]


@pytest.mark.parametrize(
    ("people", "wanted", "allowed", "sizes"),
    [
        (23, 4, [2, 3, 4], [4, 4, 4, 4, 4, 3]),
        (9, 4, [2, 3, 4], [3, 3, 3]),
        (5, 4, [2, 3, 4], [3, 2]),
        (7, 2, [2, 3, 4], [3, 2, 2]),
        (2, 4, [2, 3, 4], [2]),
        (6, 4, [4], [3, 3]),
    ],
)
def test_uneven_numbers_are_spread_over_the_tables(people, wanted, allowed, sizes):
    assert seating.table_sizes(people, wanted, allowed) == sizes


def test_bots_fill_tables_that_must_have_four():
    tables = seating.seat(event_of("ABCDEF", {4: [0, 1, 0, 1]}), "seed")
    assert [(len(seats), seats.count(None)) for seats in tables] == [(4, 1), (4, 1)]


@pytest.mark.parametrize("seed", range(4))
def test_twenty_three_people_meet_nobody_twice_in_three_rounds_and_change_seats(seed):
    event = event_of(map(str, range(23)))
    tables = [seats for number in range(3) for seats in play_round(event, 10 * seed + number)]
    pairs = Counter(frozenset(pair) for seats in tables for pair in combinations(seats, 2))
    assert max(pairs.values()) == 1
    assert Counter(one for seats in tables for one in seats) == dict.fromkeys(range(23), 3)
    assert max(Counter(seats[0] for seats in tables).values()) <= 2
    repeats = Counter(pair for seats in tables for pair in enumerate(seats))
    # Seats dealt by lot would repeat for about five people in eight.
    assert sum(count > 1 for count in repeats.values()) <= 7


def test_the_first_rounds_winners_meet_at_the_first_table():
    event = event_of(map(str, range(16)))
    play_round(event, 1)
    winners = {one.entrant for one in standings.standings(event) if one.points == 3}
    assert set(play_round(event, 2)[0]) == winners


def test_leavers_are_not_seated_and_late_arrivals_are():
    event = event_of("ABCD")
    play_round(event, 1)
    event.entrant(1).present = False
    event.join("another A", "a")
    assert sorted(play_round(event, 2)[0]) == [0, 2, 3, 4]
    assert event.entrants[4].name == "a (2)"


def test_a_round_waits_for_every_result_and_a_report_cannot_replace_one():
    event, meeting = event_of("AB"), Meeting([0, 1], [0, 1], None)
    event.rounds.append(Round("", 0, [meeting]))
    with pytest.raises(GemtableError, match="a table is still playing"):
        event.check_next_round()
    for _ in range(2):
        event.report(meeting, Result([5, 3], [0]))
    with pytest.raises(GemtableError, match="ask the organiser"):
        event.report(meeting, Result([3, 5], [1]))
    event.check_next_round()


def test_a_season_adds_up_each_players_nights_and_its_csv_keeps_names_as_text():
    first, second = event_of(["=1+1", "B"]), event_of(["B", "C"])
    first.rounds = [Round("", 0, [played([0, 1], [1, 1])])]
    second.rounds = [Round("", 0, [played([0, 1], [2, 1])])]
    second.created = 86400 * 31
    assert sheets.season_csv([first, second]).splitlines() == [
        "place,name,points,1970-01-01 Night,1970-02-01 Night",
        "1,B,4.5,1.5,3.0",
        "2,'=1+1,1.5,1.5,",
        "3,C,0,,0.0",
    ]
