import pytest
from typer.testing import CliRunner

from gemtable import BadSetup
from gemtable.cli.app import app


def run(line):
    return CliRunner().invoke(app, line.split(), catch_exceptions=False)


@pytest.mark.parametrize(
    ("line", "flag"),
    [
        ("simulate gemlok --bots easy --bots=normal", "--bots"),
        ("lab gemlok --games 1 --seed 1 --games 2", "--games"),
        ("edition generate galactic --seed 1 --seed 2", "--seed"),
        ("simulate hens --option powers=on --option Powers=off", "--option powers"),
    ],
)
def test_a_flag_with_one_value_is_refused_when_repeated(line, flag):
    with pytest.raises(BadSetup, match=f"{flag} takes one value, but was given 2 times"):
        run(line)


def test_a_switch_may_be_repeated():
    assert '"games": 1' in run("simulate gemlok --bots random --games 1 --json --json").output
