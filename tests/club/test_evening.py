"""Club nights over the protocol, against real servers."""

import asyncio
import csv
import io
import random
import sqlite3
from collections import Counter
from itertools import combinations

import pytest

from gemtable.server.schema.events import EventList, EventView, SeasonView
from tests.server.conftest import anyio_backend, server, start_server  # noqa: F401
from tests.server.devices import HERE, Visitor
from tests.server.test_postgres import cluster, pair  # noqa: F401

pytestmark = pytest.mark.anyio


async def post(visitor, path, **data):
    response = await visitor.http("POST", path, json=data)
    assert response.status_code == 200, response.text
    return EventView.model_validate_json(response.content, strict=True).model_dump()


async def refusal(visitor, path, method="POST", **data):
    response = await visitor.http(method, path, json=data if method == "POST" else None)
    assert 400 <= response.status_code < 500, response.text
    return response.json()["error"]["key"]


async def evening(servers, people, **form):
    """The organiser, the event's path, and its people, who use the servers in turn."""
    organiser = Visitor(servers[0])
    path = f"/api/events/{(await post(organiser, '/api/events', **form))['id']}"
    guests = [Visitor(servers[number % len(servers)]) for number in range(people)]
    for number, guest in enumerate(guests):
        await post(guest, f"{path}/entrants", name=f"P{number}")
    return organiser, path, guests


async def own_table(guest, path):
    event = await guest.get(path, EventView)
    return next((one for one in event["rounds"][-1] if event["mine"][0] in one["seats"]), None)


async def play(guest, path, seed=0):
    """As a phone does: find its table, and play it out. Gives the seat's score."""
    table = await own_table(guest, path)
    if table is not None:
        device = await guest.open(table["table"], checked=False)
        await device.play(random.Random(seed))
        await device.leave()
        return device.scores[device.mine[0]]
    return None


async def test_an_evening_of_twenty_three_on_two_processes_with_a_restart(pair):  # noqa: F811
    organiser, path, guests = await evening(pair, 22, game="magpie", season="Winter")
    late, leaver, scores = Visitor(pair[1]), guests[5], []
    for number in (1, 2, 3):
        double_tap = (post(organiser.at(one), f"{path}/rounds", number=number) for one in pair)
        await asyncio.gather(*double_tap)
        if number == 2:
            for process in pair:
                process.restart()
            await asyncio.sleep(0)
        while not all(one["table"] for one in (await organiser.get(path))["rounds"][-1]):
            await asyncio.sleep(0.2)
        assert await refusal(organiser, f"{path}/rounds", number=number + 1) == "club.still_playing"
        scores.append(await asyncio.gather(*(play(g, path, n) for n, g in enumerate(guests))))
        if number == 1:
            await post(late, f"{path}/entrants", name="P22")
            guests.append(late)
        if number == 2:
            await post(leaver, f"{path}/entrants/5", present=False)

    event = await post(organiser, f"{path}/closed", closed=True)
    sizes = [sorted(len(table["seats"]) for table in tables) for tables in event["rounds"]]
    assert sizes == [[3, 3, 4, 4, 4, 4], [3, 4, 4, 4, 4, 4], [3, 3, 4, 4, 4, 4]]
    tables = [table["seats"] for tables in event["rounds"] for table in tables]
    assert max(Counter(frozenset(p) for t in tables for p in combinations(t, 2)).values()) == 1
    points = Counter()
    for tables, scored in zip(event["rounds"], scores, strict=True):
        for table in tables:
            own = [scored[entrant] for entrant in table["seats"]]
            assert table["scores"] == own
            for entrant, score in zip(table["seats"], own, strict=True):
                beaten = sum((score > other) + (score == other) / 2 for other in own) - 0.5
                points[entrant] += 3 * beaten / (len(own) - 1)
    assert {row["entrant"]: row["points"] for row in event["standings"]} == pytest.approx(points)
    games = {row["entrant"]: row["games"] for row in event["standings"]}
    assert games == {**dict.fromkeys(range(23), 3), 5: 2, 22: 2}

    sheet = await guests[0].http("GET", f"{path}/results.csv")
    rows = list(csv.DictReader(io.StringIO(sheet.content.decode("utf-8-sig"))))
    assert {row["name"]: float(row["points"]) for row in rows} == {
        f"P{entrant}": total for entrant, total in points.items()
    }
    assert await refusal(Visitor(pair[0]), f"{path}/entrants", name="Z") == "club.closed"


async def test_with_the_same_dice_no_table_sees_another_until_the_round_is_over(server):  # noqa: F811
    form = {"game": "magpie", "table_size": 2, "same_dice": True}
    organiser, path, guests = await evening([server], 4, **form)
    first, second = (await post(organiser, f"{path}/rounds", number=1))["rounds"][0]
    assert (first["table"], second["table"]) == (None, None)
    quick, slow = ([guests[entrant] for entrant in one["seats"]] for one in (first, second))
    table = (await own_table(quick[0], path))["table"]
    await asyncio.gather(*(play(guest, path) for guest in quick))

    for outsider in (slow[0], organiser):
        assert (await outsider.get(path))["rounds"][0][0]["table"] is None
        for part in ("", "/record", "/replay"):
            assert await refusal(outsider, f"/api/tables/{table}{part}", "GET") == "club.sealed"
        copy = {"game": "magpie", "seats": [HERE, HERE], "origin": {"table": table, "events": 3}}
        assert await refusal(outsider, "/api/tables", **copy) == "club.sealed"
        assert (await outsider.open(table, "?watch=1")).closed == "club.sealed"

    await asyncio.gather(*(play(guest, path) for guest in slow))
    tables = [one["table"] for one in (await organiser.get(path))["rounds"][0]]
    # The same choices on the same dice make the same game.
    assert await organiser.events(tables[0]) == await organiser.events(tables[1])


async def test_a_box_reports_through_its_pad_and_a_correction_shows_to_all(server):  # noqa: F811
    organiser, path, guests = await evening([server], 4, game="gemlok", table_size=2)
    box, live = (await post(organiser, f"{path}/rounds", number=1, boxes=1))["rounds"][0]
    assert (box["box"], box["table"], live["box"]) == (True, None, False)
    at_box, elsewhere = guests[box["seats"][0]], guests[live["seats"][0]]
    table, tally = f"{path}/rounds/1/tables/1", {"players": [{"pawns": [9, 8]}, {"pawns": [5]}]}
    assert await refusal(elsewhere, f"{table}/report", tally=tally) == "club.not_your_table"
    alone = {"players": [{"pawns": [9]}] * 3}
    assert await refusal(at_box, f"{table}/report", tally=alone) == "club.score_count"
    reported = (await post(at_box, f"{table}/report", tally=tally))["rounds"][0][0]
    assert (reported["scores"], reported["points"]) == ([17, 5], [3, 0])

    assert await refusal(at_box, f"{table}/scores", scores=[1, 2]) == "club.organiser_only"
    for _ in range(2):
        await post(organiser, f"{table}/scores", scores=[5, 17], note="swapped")
    seen = (await elsewhere.get(path))["rounds"][0][0]
    assert (seen["scores"], seen["points"]) == ([5, 17], [0, 3])
    assert seen["corrections"] == [{"before": [17, 5], "note": "swapped"}]


async def test_a_bot_finishes_for_a_leaver_who_gets_no_points(server):  # noqa: F811
    organiser, path, (stays, goes) = await evening([server], 2, game="magpie")
    await post(organiser, f"{path}/rounds", number=1)
    assert await refusal(stays, f"{path}/entrants/1", present=False) == "club.organiser_only"
    await post(goes, f"{path}/entrants/1", present=False)
    await play(stays, path)
    (table,) = (await organiser.get(path))["rounds"][0]
    assert dict(zip(table["seats"], table["points"], strict=True)) == {0: 3, 1: 0}
    assert table["forfeits"] == [table["seats"].index(1)]


async def test_tables_that_a_stopped_process_never_founded_are_founded_later(start_server):  # noqa: F811
    process = start_server()
    organiser, path, guests = await evening([process], 2, game="magpie")
    (before,) = (await post(organiser, f"{path}/rounds", number=1))["rounds"][0]
    process.kill()
    with sqlite3.connect(process.data / "gemtable.sqlite3") as database:
        database.executescript(
            "DELETE FROM tables; DELETE FROM journal; DELETE FROM members;"
            "UPDATE events SET data = json_set(data, '$.rounds[0].started', 0.0)"
        )
    database.close()
    process.start()
    assert (await own_table(guests[0], path))["table"] == before["table"]
    assert None not in await asyncio.gather(*(play(guest, path) for guest in guests))


async def test_nights_of_one_season_add_up_and_a_deleted_one_leaves_it(server):  # noqa: F811
    organiser, path, guests = await evening([server], 2, game="hens", season="Spring")
    second = await post(organiser, "/api/events", game="pyramid", season=" spring")
    other = f"/api/events/{second['id']}"
    for number, guest in enumerate(guests):
        await post(guest, f"{other}/entrants", name=f"p{number}")
    for one in (path, other):
        (table,) = (await post(organiser, f"{one}/rounds", number=1, boxes=1))["rounds"][0]
        await post(organiser, f"{one}/rounds/1/tables/1/scores", scores=table["seats"])

    season = f"/api/seasons/{second['season_id']}"
    rows = (await guests[0].get(season, SeasonView))["standings"]
    assert [(row["name"], row["events"]) for row in rows] == [("p1", [3, 3]), ("p0", [0, 0])]
    assert b"1,p1,6.0,3.0,3.0" in (await guests[0].http("GET", f"{season}/results.csv")).content
    assert await refusal(guests[0], path, "DELETE") == "club.organiser_only"
    await organiser.http("DELETE", path)
    assert (await guests[0].get(season))["standings"][0]["events"] == [3]
    assert [e["id"] for e in (await guests[1].get("/api/events", EventList))["events"]] == [
        second["id"]
    ]
