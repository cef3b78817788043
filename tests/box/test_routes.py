"""The routes behind the pads, the editor and the print page, given wrong and large requests."""

import json

import httpx
import pytest

from tests.box.samples import standard
from tests.server.running import running


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with running(tmp_path_factory.mktemp("box"), GEMTABLE_GAMES="magpie") as server:
        with httpx.Client(base_url=f"{server.url}/api/box", trust_env=False, timeout=120) as client:
            yield client
        assert "Traceback" not in server.output, server.output


def test_a_files_mistakes_come_back_with_its_name(client):
    content = json.dumps(standard("gemlok") | {"pawns": 99, "bump": 0})
    response = client.post("/gemlok/edition?file=mine.json", content=content)
    assert response.status_code == 400
    places = [line.split(": ")[:2] for line in response.json()["text"].splitlines()]
    assert places == [["mine.json", "pawns"], ["mine.json", "bump"]]


@pytest.mark.parametrize(
    ("path", "body", "key"),
    [
        ("/galactic/score", {"tally": {"gold": 9}}, "core.file.at"),
        ("/galactic/score", {"tally": {}, "edition": {"game": "hens"}}, "core.file.at"),
        ("/galactic/score", {"tally": {"gold": 1e20}}, "core.file.at"),
        ("/magpie/score", {"tally": {}}, "paper.no_pad"),
        ("/magpie/pictures", {}, "paper.no_print_set"),
        ("/hens/pictures", {"parts": ["egg"]}, "paper.no_part"),
        ("/hens/pictures", {"options": {"fight": True}}, "core.no_option"),
        ("/hens/pictures", {"seed": 1}, "paper.no_generator"),
    ],
)
def test_a_wrong_draft_gets_problems_and_no_answer(client, path, body, key):
    reply = client.post(path, json=body).json()
    assert (list(reply), reply["problems"][0]["key"]) == (["problems"], key)


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/chess/print", {}),
        ("/hens/print", {"language": "../en"}),
        ("/hens/print", {"paper": "a3"}),
        ("/hens/pictures", {"most": 1000}),
        ("/galactic/generate", {"seed": 1, "count": 10**9}),
        ("/galactic/edition.toml", {"edition": {}}),
    ],
)
def test_a_wrong_request_is_refused_with_a_reason(client, path, body):
    response = client.post(path, json=body)
    assert response.status_code == 400
    assert response.json()["text"]


def test_pictures_come_a_few_pages_at_a_time(client):
    order = {"parts": ["dig_sheets"], "first": 1, "most": 2}
    answer = client.post("/galactic/pictures", json=order).json()["answer"]
    names = [sheet["name"] for sheet in standard("galactic")["dig_sheets"]]
    assert [page["title"] for page in answer["pages"]] == [f"Dig sheet: {n}" for n in names[1:3]]
    assert answer["more"]


def test_a_pad_may_ask_for_the_scores_around_its_mistakes(client):
    pad = {"tally": {"players": [{"gold": 1e20}, {"gold": 4}]}, "partial": True}
    answer = client.post("/galactic/score", json=pad).json()["answer"]
    assert answer["total"][1] == 11
    assert [one["values"]["place"] for one in answer["mistakes"]] == ["players[1].gold"]


def test_the_shelf_is_the_visitors_own_and_refuses_what_cannot_be_read_back(client):
    url = client.base_url.join("/api/shelf")
    item = {"id": "a", "kind": "pad", "game": "hens", "at": 1, "value": {"name": "민수"}}
    assert client.post(url, json={"items": [item]}).status_code == 200
    half = json.dumps({"items": [item | {"at": 2, "value": {"name": "\ud83d"}}]})
    refused = client.post(url, content=half, headers={"content-type": "application/json"})
    assert refused.status_code == 400
    assert client.get(url).json() == {"format": 1, "items": [item]}
    assert httpx.get(url, trust_env=False).json()["items"] == []
