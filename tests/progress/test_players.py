"""Players and their progress, over the protocol."""

import asyncio
import json
import random
import shutil
from pathlib import Path

import pytest

from gemtable.server.schema.players import PlayerList, Progress, PuzzleVerdict, PuzzleView
from tests.server.conftest import anyio_backend, server, start_server  # noqa: F401
from tests.server.devices import HERE, OPEN, Visitor, bot

pytestmark = pytest.mark.anyio
RELEASE = Path(__file__).parents[1] / "frozen" / "1"


def named(name):
    return {"kind": "here", "name": name}


async def post(visitor, path, model=None, **data):
    response = await visitor.http("POST", path, json=data)
    assert response.status_code == 200, response.text
    if model:
        model.model_validate_json(response.content, strict=True)
    return response.json()


async def finish(visitor, game, seats, hint=False, **form):
    """Plays a table out by lot; gives its id and scores."""
    table = await visitor.create(game, seats, **form)
    device = await visitor.open(table, checked=False)
    if hint:
        await device.until(lambda: device.offers)
        await device.do("hint", seat=device.seat)
    await device.play(random.Random(1))
    await device.leave()
    return table, device.scores


async def players(visitor):
    listed = await visitor.get("/api/players", PlayerList)
    return {one["name"]: f"/api/players/{one['id']}" for one in listed["players"]}


async def results(visitor, name, game="magpie"):
    path = (await players(visitor))[name]
    return (await visitor.get(f"{path}/progress/{game}", Progress))["results"]


async def tables(visitor):
    return {one["id"]: one["mine"] for one in (await visitor.get("/api/tables"))["tables"]}


async def test_a_family_on_one_device_is_rated_but_not_a_game_against_oneself_or_with_hints(server):  # noqa: F811
    tablet = Visitor(server)
    _, scores = await finish(tablet, "magpie", [named("Mum"), named("Kid")])
    await finish(tablet, "magpie", [named("kid"), named("Kid")])
    await finish(tablet, "magpie", [named("Mum"), named("Kid")], hint=True)
    await finish(tablet, "magpie", [named("Mum"), named("Kid")], seed="known")
    await finish(tablet, "magpie", [HERE, bot("random")])
    assert list(await players(tablet)) == ["Mum", "Kid"]
    mum, kid = await results(tablet, "Mum"), await results(tablet, "Kid")
    assert [one["unrated"] for one in mum] == ["bot", "helped", "helped", None]
    assert [one["unrated"] for one in kid] == ["helped", "helped", "oneself", None]
    assert [mum[-1]["score"], kid[-1]["score"]] == scores
    assert mum[-1]["rating"] + kid[-1]["rating"] == 2 * 1300
    assert (mum[-1]["rating"] > 1300) == (scores[0] > scores[1])


async def test_a_deleted_game_still_counts_for_its_guest(server):  # noqa: F811
    host, guest = Visitor(server), Visitor(server)
    table = await host.create("magpie", [named("Ann"), OPEN])
    devices = [await host.open(table), await guest.open(table)]
    await devices[1].do("sit", name="Ann")
    await asyncio.gather(*(device.play(random.Random(1)) for device in devices))
    await host.http("DELETE", f"/api/tables/{table}")
    (result,) = await results(guest, "Ann")
    assert (result["table"], result["score"], result["unrated"]) == (
        None,
        devices[1].scores[1],
        None,
    )


async def test_a_link_moves_one_player_with_their_seats_once(server):  # noqa: F811
    tablet, phone = Visitor(server), Visitor(server)
    own, _ = await finish(tablet, "magpie", [named("Kid"), bot("random")])
    shared = await tablet.create("magpie", [named("Mum"), named("Kid")])
    await post(tablet, "/api/players", name="Mum")
    path = (await players(tablet))["Kid"]
    assert (await phone.http("POST", f"{path}/keys", json={"kind": "link"})).status_code == 404
    key = await post(tablet, f"{path}/keys", kind="link")
    await post(phone, "/api/players/claim", **key)
    assert (list(await players(tablet)), await players(phone)) == (["Mum"], {"Kid": path})
    assert (await tables(tablet), await tables(phone)) == ({shared: [0]}, {own: [0], shared: [1]})
    assert [one["table"] for one in await results(phone, "Kid")] == [own]
    assert (await Visitor(server).http("POST", "/api/players/claim", json=key)).status_code == 403


async def test_a_recovery_code_is_typed_loosely_and_joins_a_player_of_the_same_name(server):  # noqa: F811
    lost, new = Visitor(server), Visitor(server)
    played = {(await finish(one, "magpie", [named("Bo"), bot("random")]))[0] for one in (lost, new)}
    night = await post(lost, "/api/events", game="magpie")
    await post(lost, f"/api/events/{night['id']}/entrants", name="Bo")
    path = (await players(lost))["Bo"]
    old, code = [(await post(lost, f"{path}/keys", kind="recovery"))["key"] for _ in range(2)]
    assert (await new.http("POST", "/api/players/claim", json={"key": old})).status_code == 403
    await post(new, "/api/players/claim", key=f" {code[:4]}-{code[4:].lower()}")
    assert {one["table"] for one in await results(new, "Bo")} == set(await tables(new)) == played
    seen = await new.get(f"/api/events/{night['id']}")
    assert (seen["mine"], seen["organiser"]) == ([0], True)
    await post(lost, "/api/players/claim", key=code)
    assert set(await tables(lost)) == played


async def test_a_new_name_reaches_games_in_play_and_keeps_the_finished(server):  # noqa: F811
    device, phone = Visitor(server), Visitor(server)
    over, _ = await finish(device, "magpie", [named("Anne"), bot("random")])
    running = await device.create("magpie", [named("Anne"), named("Bo")])
    path = (await players(device))["Anne"]
    await post(device, path, name="Ann")
    seats = [(await device.get(f"/api/tables/{one}"))["seats"][0] for one in (over, running)]
    assert [seat["name"] for seat in seats] == ["Anne", "Ann"]
    await post(phone, "/api/players/claim", **await post(device, f"{path}/keys", kind="link"))
    assert await tables(phone) == {over: [0], running: [0]}


async def test_everything_of_a_player_is_exported_and_deleted_and_nothing_of_another(server):  # noqa: F811
    tablet = Visitor(server)
    own, scores = await finish(tablet, "magpie", [named("Kid"), bot("random")])
    shared, _ = await finish(tablet, "magpie", [named("Mum"), named("Kid")])
    night = f"/api/events/{(await post(tablet, '/api/events', game='magpie'))['id']}"
    await post(tablet, f"{night}/entrants", name="Kid")
    path = (await players(tablet))["Kid"]
    exported = await tablet.get(f"{path}/export")
    assert exported["records"][own] == await tablet.get(f"/api/tables/{own}/record")
    assert set(exported["records"]) == {own, shared}
    assert exported["games"]["magpie"]["progress"]["results"][-1]["score"] == scores[0]

    assert (await tablet.http("DELETE", path)).status_code == 204
    assert (list(await players(tablet)), await tables(tablet)) == (["Mum"], {shared: [0]})
    assert (await tablet.get(night))["entrants"] == [{"name": "", "present": False}]
    assert len(await results(tablet, "Mum")) == 1


async def test_a_released_cookie_finds_its_finished_games_under_a_player(start_server, tmp_path):  # noqa: F811
    stored = json.loads((RELEASE / "stored.json").read_bytes())
    shutil.copy(RELEASE / "gemtable.sqlite3", tmp_path)
    visitor = Visitor(start_server(), stored["token"])
    found = {}
    for name in await players(visitor):
        for game in ("gemlok", "pyramid", "galactic", "hens"):
            found |= {one["table"]: one for one in await results(visitor, name, game)}
    over = {key: then for key, then in stored["tables"].items() if then["status"] == "over"}
    assert over
    assert set(found) == set(over)
    assert all(found[key]["score"] in then["scores"] for key, then in over.items())
    assert set(await tables(visitor)) == set(stored["tables"])


async def test_mistakes_are_named_and_come_back_as_puzzles_until_solved(server):  # noqa: F811
    visitor = Visitor(server)
    await finish(visitor, "galactic", [named("Ann")], seed="puzzles")
    path = (await players(visitor))["Ann"]
    progress = await visitor.get(f"{path}/progress/galactic", Progress)
    assert (progress["unweighed"], progress["loss"]) == (1, None)
    while progress["unweighed"]:
        progress = await post(visitor, f"{path}/progress/galactic", Progress)
    assert progress["grade"] == "beginner"
    assert progress["kinds"][0]["words"]["key"] == "galactic.decision.digging"

    async def attempt(choose):
        puzzle = await visitor.get(f"{path}/puzzles/galactic", PuzzleView)
        own = f"{path}/puzzles/galactic/{puzzle['id']}"
        refused = await visitor.http("POST", own, json={"text": "dig z99"})
        assert refused.status_code == 400
        return puzzle, await post(visitor, own, PuzzleVerdict, text=choose(puzzle))

    daily, _ = await attempt(lambda puzzle: puzzle["offers"][0]["text"])
    assert daily["source"] == "daily"
    assert (await visitor.get(f"{path}/puzzles/galactic?daily=true"))["id"] == daily["id"]
    own, verdict = await attempt(lambda puzzle: puzzle["offers"][0]["text"])
    assert (own["source"], own["waiting"] > 0) == ("own", True)
    answered = f"{path}/puzzles/galactic/{own['id']}"
    assert (await post(visitor, answered, text=verdict["best"]["text"]))["right"]
    assert (await visitor.get(f"{path}/puzzles/galactic"))["waiting"] == own["waiting"] - 1
