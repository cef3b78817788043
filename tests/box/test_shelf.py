"""What the database keeps of a visitor's editions and pads."""

import pytest

from gemtable import GemtableError
from gemtable.table.storage import open_store, shelf


@pytest.fixture
def ask(tmp_path):
    engine = open_store(tmp_path / "db").engine

    def run(query, *arguments):
        with engine.begin() as connection:
            return query(connection, *arguments)

    yield run
    engine.dispose()


def item(key, at, value):
    return {"id": key, "kind": "pad", "game": "hens", "at": at, "value": value and {"v": value}}


def test_the_later_change_stands_and_each_visitor_has_their_own(ask):
    ask(shelf.put, "ann", [item("a", 5, "new"), item("b", 6, "b")])
    ask(shelf.put, "ann", [item("a", 4, "late in the post"), item("b", 5, None)])
    ask(shelf.put, "bo", [item("a", 9, "민수"), item("b", 9, None)])
    assert ask(shelf.export, "ann") == [item("a", 5, "new"), item("b", 6, "b")]
    ask(shelf.put, "ann", [item("a", 7, "newer"), item("b", 7, None)])
    assert ask(shelf.export, "ann") == [item("a", 7, "newer")]
    assert ask(shelf.export, "bo") == [item("a", 9, "민수")]


def test_an_import_overwrites_nothing_and_doubles_nothing(ask):
    ask(shelf.put, "ann", [item("a", 1, "mine"), item("b", 2, "same")])
    file = [item("a", 3, "theirs"), item("b", 4, "same"), item("c", 5, "new")]
    assert [ask(shelf.take_in, "ann", file) for _ in range(2)] == [2, 0]
    kept = [one["value"]["v"] for one in ask(shelf.export, "ann")]
    assert kept == ["mine", "same", "theirs", "new"]


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ([item("a", 2, "x" * 270_000)], "larger than 256 KB"),
        ([item(f"n{n}", 2, "x" * 250_000) for n in range(17)], "4 MB in all"),
        ([item(f"n{n}", 2, "x") for n in range(500)], "at most 500"),
    ],
)
def test_past_a_limit_nothing_changes(ask, more, cause):
    ask(shelf.put, "ann", [item("a", 1, "kept")])
    with pytest.raises(GemtableError, match=cause):
        ask(shelf.put, "ann", more)
    assert ask(shelf.export, "ann") == [item("a", 1, "kept")]
