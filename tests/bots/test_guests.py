import pytest

import gemtable
from gemtable import BadSetup
from gemtable.adapters.gymnasium import env
from gemtable.bots import names
from gemtable.bots.levels import plays
from gemtable.lab import simulate

GUESTS = """
class First:
    def __init__(self, place=0, **rest):
        self.place = place
    def choose(self, state, seat):
        return state.legal(seat)[self.place]

class Hen(First):
    games = ("hens", "Pyramid")

class Counter(First):
    games = 0
"""


@pytest.fixture(autouse=True)
def guests(tmp_path, monkeypatch):
    (tmp_path / "some_guests.py").write_text(GUESTS)
    monkeypatch.syspath_prepend(tmp_path)


def test_a_bot_says_which_games_it_plays():
    assert plays("some_guests:Hen", "hens")
    assert plays("some_guests:Hen", gemtable.load("pyramid"))
    assert not plays("some_guests:Hen", "gemlok")
    assert all(plays(name, "gemlok") for name in ("easy", "some_guests:First"))
    assert plays("some_guests:Counter", "gemlok")


@pytest.mark.parametrize("by_function", [False, True])
def test_a_game_that_a_bot_does_not_play_is_refused_before_it_starts(by_function):
    from some_guests import Hen

    entrant = Hen if by_function else "some_guests:Hen"
    refusal = "Hen does not play gemlok; it plays Pyramid, hens"
    with pytest.raises(BadSetup, match=refusal):
        simulate(gemtable.load("gemlok"), [entrant, "easy"], 2)
    with pytest.raises(BadSetup, match=refusal):
        env("gemlok", opponents=entrant)


class Spy:
    """Notes whether a state held more than its seat may see."""

    def __init__(self):
        self.leaks = []

    def choose(self, state, seat):
        self.leaks.append(state.view(1 - seat) != state.seen_by(seat).view(1 - seat))
        return state.legal(seat)[-1]


def test_a_bot_given_as_a_function_sees_no_secret():
    spy = Spy()
    simulate(gemtable.load("galactic"), [lambda seed: spy, "random"], 2)
    learner = env("galactic", opponents=lambda seed: spy, seat=0)
    seen, _ = learner.reset(seed=1)
    for _ in range(20):
        seen, *_ = learner.step(seen["action_mask"].argmax())
    assert len(spy.leaks) > 20
    assert not any(spy.leaks)


def test_a_name_can_carry_parameters():
    listed = "easy, expert(effort=0.5, seconds=2),a:B(x=true,y=c:/w.pt)"
    _, ours, theirs = names.split(listed)
    assert (gemtable.bot(ours).effort, gemtable.bot(ours).seconds) == (0.5, 2)
    assert names.parameters(theirs) == ("a:B", {"x": True, "y": "c:/w.pt"})
    state = gemtable.load("gemlok").start()
    assert gemtable.bot("some_guests:First(place=2)").choose(state, 0) == state.legal(0)[2]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("expert(efort=1)", "effort"),
        ("easy(effort=1)", "the bot easy"),
        ("expert(effort=lots)", "must be a number"),
        ("expert(effort=nan)", "must be a number"),
        ("expert(effort=1", "are written"),
        ("expert(1)", "are written"),
        ("expert(effort=1,effort=2)", "each key once"),
    ],
)
def test_bad_parameters_are_named(name, cause):
    with pytest.raises(BadSetup, match=cause):
        gemtable.bot(name)
