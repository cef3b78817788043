import json
import re
from pathlib import Path

import pytest

import gemtable
from gemtable.core.text import Message, add_catalogue

PACKAGE = Path(gemtable.__file__).parent
TERMINAL_ONLY = {"cli", "lab", "adapters"}
CATALOGUES = [
    path
    for path in sorted(PACKAGE.glob("**/messages/**/en.json"))
    if path.relative_to(PACKAGE).parts[0] not in TERMINAL_ONLY
]


@pytest.fixture
def demo(tmp_path):
    english = {
        "demo.took": "{seat} took {count} gems from {other_seat}: {gems}",
        "demo.took.one": "{seat} took a gem",
        "demo.ruby": "ruby",
        "demo.echo": "{text} and {more}",
    }
    (tmp_path / "en.json").write_text(json.dumps(english))
    (tmp_path / "ko.json").write_text(json.dumps({"demo.ruby": "루비"}))
    add_catalogue("demo", tmp_path)


def test_seats_become_names_and_lists_are_joined(demo):
    took = Message("demo.took", seat=0, other_seat=2, count=2, gems=[Message("demo.ruby"), "jade"])
    assert took.render(["North"]) == "North took 2 gems from seat 2: ruby, jade"
    assert took.render(["North", "", "South"], "ko") == "North took 2 gems from South: 루비, jade"


def test_a_message_comes_back_from_its_json_with_the_messages_in_it():
    inner = Message("core.seat", number=2)
    revived = Message.from_json(Message("demo.echo", text=[inner, 3], more=inner).to_json())
    assert revived.values == {"text": [inner, 3], "more": inner}


def test_one_has_its_own_wording(demo):
    assert Message("demo.took", seat=0, count=1).render(["North"]) == "North took a gem"


def test_a_users_text_is_never_a_template(demo):
    assert str(Message("demo.echo", text="{more}", more="x")) == "{more} and x"


@pytest.mark.parametrize("language", ["ko", "ja"])
@pytest.mark.parametrize("english", CATALOGUES, ids=lambda path: str(path.relative_to(PACKAGE)))
def test_translations_have_every_key_and_placeholder(english, language):
    def placeholders(path):
        # Korean and Japanese have no singular, so they may leave those wordings out.
        entries = json.loads(path.read_bytes())
        return {
            key: set(re.findall(r"\{(\w+)\}", text))
            for key, text in entries.items()
            if not (key.endswith(".one") and key.removesuffix(".one") in entries)
        }

    assert placeholders(english.with_stem(language)) == placeholders(english)
