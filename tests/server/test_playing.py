"""Whole games, and what comes before and after them."""

import json
import random
from hashlib import sha256

import pytest

import gemtable
import magpie
from gemtable.core.records import Record
from gemtable.games import find
from gemtable.server import schema
from tests.server.devices import HERE, Visitor, bot

pytestmark = pytest.mark.anyio


async def finished(server, game="magpie", seats=(HERE, HERE), **form):
    visitor = Visitor(server)
    device = await visitor.open(await visitor.create(game, seats, **form))
    await device.play(random.Random(1))
    return device


def spec_named(name):
    return magpie.SPEC if name == "magpie" else find(name)


async def record_of(device):
    response = await device.visitor.http("GET", f"/api/tables/{device.table}/record")
    return Record.loads(response.text, "download", spec_named)


@pytest.mark.parametrize("game", gemtable.games.BUILT_IN)
async def test_a_person_plays_a_bot_to_the_end_and_the_record_replays_to_the_same(server, game):
    device = await finished(server, game, [HERE, bot("random")], timed=False)
    record = await record_of(device)
    state = record.replay()
    assert device.events == [list(event) for event in record.events]
    assert (device.scores, device.result["winners"]) == (state.scores(), state.winners())
    assert device.view == json.loads(json.dumps(state.view(0)))
    assert [sum(part["points"] for part in parts) for parts in device.result["breakdown"]] == (
        device.scores
    )


async def test_the_site_lists_games_with_their_options(server):
    site = await Visitor(server).get("/api/site", schema.Site)
    games = {game["name"]: game for game in site["games"]}
    assert list(games) == [*gemtable.games.BUILT_IN, "magpie"]
    assert [(o["name"], o["default"], o["high"]) for o in games["magpie"]["options"]] == [
        ("turns", 4, 20)
    ]
    assert games["hens"]["race"]["seconds"] == 20
    assert (site["address"], site["shared"]) == (server.url, False)


async def test_the_hash_shown_at_the_start_verifies_the_seed_and_the_seed_every_die(server):
    device = await finished(server)
    seed = device.result["seed"]
    assert device.info["dice_hash"] == sha256(seed.encode()).hexdigest()
    assert [seed in message for message in device.received].count(True) == 1
    assert not device.info["chosen_seed"]
    rolled = [text for actor, text in device.events if actor == gemtable.CHANCE]
    tickets = [int(sha256(f"{seed}:{n}".encode()).hexdigest(), 16) for n in range(len(rolled))]
    assert rolled == [f"die {[0, 1, 1, 2, 2, 3][ticket % 6]}" for ticket in tickets]


async def test_a_chosen_seed_repeats_a_game_and_is_declared_to_everybody(server):
    first, second = [await finished(server, seats=[HERE, bot()], seed="7") for _ in range(2)]
    assert first.events == second.events
    assert (await Visitor(server).open(first.table)).info["chosen_seed"]


async def test_a_series_adds_up_its_games_and_then_a_new_one_begins(server):
    device = await finished(server, series=2)
    first = device.scores
    assert (device.series["totals"], device.series["winners"]) == (first, [])
    await device.do("rematch")
    second = await device.visitor.open(device.next)
    assert await second.refusal("rematch") == "table.not_over"
    await second.play(random.Random(2))
    totals = [a + b for a, b in zip(first, second.scores, strict=True)]
    assert second.series["totals"] == totals
    assert second.series["winners"] == [seat for seat in (0, 1) if totals[seat] == max(totals)]
    assert second.result["seed"] != device.result["seed"]
    await second.do("rematch")
    assert (await device.visitor.open(second.next)).series["games"] == []


async def test_the_home_page_lists_only_ones_own_tables_the_last_played_first(server):
    device = await finished(server)
    visitor = device.visitor
    newer = await visitor.create("magpie", [HERE, HERE])
    listed = (await visitor.get("/api/tables", schema.TableList))["tables"]
    assert [(t["id"], t["status"]) for t in listed] == [(newer, "playing"), (device.table, "over")]
    assert (listed[1]["scores"], listed[0]["waiting"]) == (device.scores, [0])
    assert (await Visitor(server).get("/api/tables"))["tables"] == []


async def test_a_long_list_comes_in_pages_that_miss_nothing(server):
    visitor = Visitor(server)
    made = {await visitor.create("magpie", [HERE, HERE]) for _ in range(53)}
    first = await visitor.get("/api/tables")
    rest = await visitor.get(f"/api/tables?before={first['before']}")
    assert sorted(table["id"] for table in first["tables"] + rest["tables"]) == sorted(made)
    assert rest["before"] is None


async def test_a_repeated_form_makes_one_table(server):
    visitor = Visitor(server)
    assert len({await visitor.create("magpie", [HERE, HERE], id="same") for _ in range(2)}) == 1
    assert len((await visitor.get("/api/tables"))["tables"]) == 1


async def test_a_table_and_its_uploaded_record_give_the_same_frames(server):
    device = await finished(server)
    visitor = device.visitor
    replay = await visitor.get(f"/api/tables/{device.table}/replay", schema.Replay)
    assert [
        [f["event"]["actor"], f["event"]["text"]] for f in replay["frames"][1:]
    ] == device.events
    assert replay["frames"][0]["scores"] == [0, 0]
    assert replay["frames"][-1]["view"] == device.view
    upload = replay["record"].encode("utf-16")
    later = await visitor.http("POST", "/api/replay?start=5", content=upload)
    assert later.json()["frames"] == replay["frames"][5:]
    damaged = await visitor.http("POST", "/api/replay", content=replay["record"][:-40])
    assert damaged.status_code == 400
    assert "cut short at event" in damaged.json()["text"]


async def test_playing_on_from_a_position_leaves_the_original_alone(server):
    device = await finished(server, options={"turns": 3})
    visitor = device.visitor
    origin = {"table": device.table, "events": 6}
    branch = await visitor.open(await visitor.create("magpie", [HERE, HERE], origin=origin))
    assert (branch.events[:6], branch.info["options"]) == (device.events[:6], {"turns": 3})
    await branch.play(random.Random(5))
    assert (await record_of(branch)).replay().scores() == branch.scores
    assert await visitor.events(device.table) == device.events


async def test_an_uploaded_edition_is_played_and_a_bad_one_is_explained(server):
    edition = {"format": 1, "game": "magpie", "name": "Rich", "die": [0, 9]}
    device = await finished(server, edition=edition, seed="1")
    assert {text for actor, text in device.events if actor < 0} == {"die 0", "die 9"}
    assert device.info["edition"] == "Rich"
    bad = {"edition": {**edition, "die": [0, 10, 11]}}
    response = await device.visitor.http("POST", "/api/games/magpie", json=bad)
    assert response.status_code == 400
    assert len(schema.Failure.model_validate_json(response.content).problems) == 2


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"game": "magpi"}, "did you mean 'magpie'"),
        ({"seats": [HERE]}, "2 to 4 players"),
        ({"seats": [HERE, bot("os:getcwd")]}, "'os:getcwd' is not known"),
        ({"options": {"turns": 99}}, "from 1 to 20"),
        ({"edition": "../../standard"}, "edition"),
        ({"daily": True}, "one player"),
        ({"series": 0}, "series"),
        ({"origin": {"record": "{}", "events": 0}}, "is missing"),
    ],
)
async def test_a_bad_form_is_refused_with_its_cause(server, form, cause):
    form = {"game": "magpie", "seats": [HERE, HERE], **form}
    response = await Visitor(server).http("POST", "/api/tables", json=form)
    assert response.status_code == 400
    assert cause in response.json()["text"]


async def test_the_daily_dice_are_everybodys_and_the_best_score_is_kept(server):
    first = await finished(server, "galactic", [HERE], daily=True)
    visitor = first.visitor
    second = await visitor.open(await visitor.create("galactic", [HERE], daily=True))
    await second.play(random.Random(2))
    other = await finished(server, "galactic", [HERE], daily=True)
    dice = [[text for actor, text in one.events if actor < 0] for one in (first, second, other)]
    assert dice[0] == dice[1] == dice[2]
    rigged = await visitor.open(await visitor.create("galactic", [HERE], seed="lucky"))
    await rigged.play(random.Random(3))
    (best,) = (await visitor.get("/api/games/galactic/bests", schema.Bests))["bests"]
    assert (best["score"], best["daily"]) == (
        max(first.scores + second.scores),
        first.info["daily"],
    )


async def test_hints_are_legal_moves_and_the_host_can_turn_them_off(server):
    visitor = Visitor(server)
    device = await visitor.open(await visitor.create("gemlok", [HERE, HERE]))
    hints = (await device.do("hint", seat=0))["hints"]
    assert hints
    assert {hint["text"] for hint in hints} <= set(device.texts)
    assert await device.refusal("hint", seat=1) == "core.not_your_turn"
    await device.do("settings", settings={"hints": False})
    assert await device.refusal("hint", seat=0) == "table.hints_off"


async def test_asking_why_not_gives_the_reason_and_changes_nothing(server):
    visitor = Visitor(server)
    device = await visitor.open(await visitor.create("magpie", [HERE, HERE]))
    reasons = [(await device.do("why", seat=0, texts=[t]))["reason"] for t in ("roll", "home", "x")]
    assert [r and r["key"] for r in reasons] == [None, "core.illegal", "core.not_notation"]
    assert (await device.do("explain", seat=1))["parts"][0]["points"] == 0
    assert await visitor.events(device.table) == []
