import json

import pytest

import magpie
from gemtable import BadFile, Record

EVENTS = [(0, "roll"), (-1, "die 3"), (0, "home"), (1, "roll"), (-1, "die 0")]


def record():
    return Record(magpie.SPEC.build(2, None, {"turns": 1}), EVENTS, ["North", "남쪽"])


def read(text):
    return Record.loads(text, "game.json", lambda name: magpie.SPEC)


def changed(**fields):
    return json.dumps({**record().to_json(), **fields})


def test_a_record_holds_all_that_its_replay_needs():
    data = json.loads(record().dumps())
    assert (data["format"], data["game"], data["rules"], data["players"]) == (1, "magpie", 1, 2)
    assert data["options"] == {"turns": 1}
    assert data["edition"]["die"] == [0, 1, 1, 2, 2, 3]
    again = read(record().dumps())
    assert (again.replay().scores(), again.names) == ([3, 0], ["North", "남쪽"])


def test_a_record_plays_on_its_own_edition():
    edition = {"format": 1, "game": "magpie", "die": [0, 9]}
    own = read(changed(edition=edition, events=[[0, "roll"], ["Chance", " DIE  9"], [0, "home"]]))
    assert own.replay().scores() == [9, 0]
    assert own.events[1] == (-1, "die 9")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        (
            {"events": [[0, "roll"], [0, "roll"]]},
            r"event 2 \('roll'\): a roll or a draw comes first",
        ),
        ({"events": [[1, "roll"]]}, "event 1 .*not the turn of seat 1"),
        ({"events": [[7, "roll"]]}, "event 1 .*no seat 7"),
        ({"events": [[0, "fly"]]}, "event 1 .*'fly' is not an action"),
        ({"events": [*EVENTS, [0, "roll"]]}, "event 6 .*the game is over"),
        ({"events": [[0, "roll"], "die 3"]}, "event 2 must be an actor and a text"),
        ({"events": None}, "events: is missing"),
        ({"format": 2}, "format: version 2 is newer"),
        ({"rules": 9}, "rules: version 9 is newer"),
        ({"players": 9}, "players: must be a whole number from 2 to 4"),
        ({"options": {"turn": 1}}, "did you mean 'turns'"),
        ({"edition": {"format": 1, "game": "magpie", "die": [1, 2]}}, "edition: die: needs a face"),
    ],
)
def test_a_wrong_record_is_refused_with_the_place_and_the_reason(fields, cause):
    with pytest.raises(BadFile, match=f"game.json: .*{cause}"):
        read(changed(**fields))


def test_a_truncated_record_is_refused_with_the_event_where_it_stops():
    text = record().dumps()
    with pytest.raises(BadFile, match="cut short at event 3"):
        read(text[: text.index("home")])


def test_a_damaged_record_is_refused_with_the_event_that_is_spoilt():
    with pytest.raises(BadFile, match="damaged at event 4"):
        read(record().dumps().replace('[1, "roll"]', '[1 "roll"]'))
