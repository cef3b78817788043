"""Telling players of one name apart."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gemtable.core.names import distinct


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["Ann", "Bo"], ["Ann", "Bo"]),
        (["Ann", "ann", "Ann"], ["Ann", "ann (2)", "Ann (3)"]),
        (["", "Bo", ""], ["", "Bo", ""]),
        (["Ann", "Ann", "Ann (2)"], ["Ann", "Ann (3)", "Ann (2)"]),
        (["Bo", "\uff22\uff4f", "B\u200bo"], ["Bo", "\uff22\uff4f (2)", "B\u200bo (3)"]),
        (["Zo\u00eb", "Zoe\u0308", "Zoe"], ["Zo\u00eb", "Zoe\u0308 (2)", "Zoe"]),
    ],
)
def test_a_name_that_reads_like_an_earlier_one_gets_a_number(names, expected):
    assert distinct(names) == expected


@given(st.lists(st.sampled_from(["a", "A", "a (2)", "A (3)", "a (2) (2)", "b"])))
def test_no_two_read_alike_and_a_second_pass_changes_nothing(names):
    told_apart = distinct(names)
    assert len({name.lower() for name in told_apart}) == len(names)
    assert distinct(told_apart) == told_apart
