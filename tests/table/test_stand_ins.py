"""Whatever a bot does for somebody is said, and changes nothing else."""

import pytest

from gemtable.core.errors import BadSetup
from gemtable.core.text import Message
from gemtable.table.annals import Annals
from tests.table.club import ODD_BOTS, bot, here

pytestmark = pytest.mark.anyio

CLOCK = {"turn_seconds": 30}


def first_lines(device):
    firsts = [next(map(Message.from_json, entry["lines"]), None) for entry in device.log]
    return [line and line.render(device.names) for line in firsts]


async def test_a_turn_that_the_clock_finishes_is_said_on_screen_in_the_log_and_in_the_record(club):
    ann, bo = await club.seat("gemlok", "Ann", "Bo", settings=CLOCK)
    await ann.step()
    club.workers.gate.clear()
    await club.wait(30)
    assert (ann.late, bo.late, ann.prompt, ann.offers, ann.drafted) == ([0], [0], None, [], 0)
    club.workers.gate.set()
    await club.settle()
    said = [line == "Out of time, so a bot plays for Ann." for line in first_lines(bo)]
    assert said == [False] + [True] * 7
    assert (ann.late, ann.missed) == ([], [0])
    meta = (await club.record(ann.table))["meta"]
    assert meta["stand_ins"] == [
        {"seat": 0, "why": "clock", "bot": "normal", "events": [2, 3, 4, 5, 6, 7, 8]}
    ]
    assert Annals(meta).by_bots == set(range(2, 9))


async def test_one_tap_takes_a_late_turn_back_but_only_once(club):
    ann, _ = await club.seat("gemlok", "Ann", "Bo", settings=CLOCK)
    club.workers.gate.clear()
    await club.wait(30)
    await ann.do("bot", seat=0, bot=None)
    assert ann.late == [0]
    await ann.do("resume", seat=0)
    club.workers.gate.set()
    await club.settle()
    assert (ann.late, ann.clocks, ann.log, bool(ann.offers)) == ([], {0: 15}, [], True)
    club.workers.gate.clear()
    await club.wait(15)
    assert await ann.refusal("resume", seat=0) == "table.no_more_overtime"


async def test_a_turn_that_the_table_confirms_says_so_and_is_still_the_persons(club):
    ann, bo = await club.seat("gemlok", "Ann", "Bo", settings=CLOCK)
    await ann.draft_turn()
    await club.wait(30)
    assert first_lines(bo)[-1] == "The table confirms the turn for Ann."
    assert bo.help["stand_ins"] == []


async def test_the_end_of_a_race_says_whom_it_stopped(club):
    ann = await club.found("ann", "hens", [here("Ann"), bot()])
    await ann.do("ready")
    await club.wait(24)
    stop = next(entry for entry in ann.log if (entry["actor"], entry["text"]) == (0, "stop"))
    assert stop["lines"][0]["key"] == "table.stand_in.time_up"


async def test_a_stand_in_is_in_the_result_and_stays_out_of_the_rematch(club):
    ann, bo = await club.seat("magpie", "Ann", "Bo")
    await ann.do("bot", seat=1, bot="easy")
    await club.finish(ann)
    moves = sum(actor == 1 for actor, _ in ann.events)
    assert bo.help["stand_ins"] == [{"seat": 1, "why": "asked", "bot": "easy", "moves": moves}]
    assert (await club.listed("Bo"))[bo.table]["help"]["stand_ins"]
    await ann.do("rematch")
    again = await club.visit("Bo", ann.next)
    assert (again.seats[1]["bot"], again.mine, again.help["stand_ins"]) == (None, [1], [])


async def test_a_rematchs_clock_waits_until_everybody_has_joined_or_has_a_bot(club):
    devices = await club.seat("magpie", "Ann", "Bo", "Cy", settings=CLOCK)
    await club.finish(*devices)
    await devices[0].do("rematch")
    ann = await club.visit("Ann", devices[0].next)
    await club.wait(600)
    assert (ann.awaited, ann.clocks, ann.log) == ([1, 2], {}, [])
    await club.visit("Bo", ann.table)
    assert (ann.awaited, ann.clocks) == ([2], {})
    await ann.do("bot", seat=2, bot="easy")
    assert ann.clocks == {0: 30}


async def test_a_bot_that_raises_is_not_credited_with_its_stand_ins_moves(club):
    ann = await club.found("ann", "gemlok", [bot(ODD_BOTS[0]), here("Ann")])
    assert ann.help["stand_ins"] == [{"seat": 0, "why": "failed", "bot": "normal", "moves": None}]
    assert {entry["lines"][0]["key"] for entry in ann.log} == {"table.stand_in.failed"}
    assert Annals((await club.record(ann.table))["meta"]).by_bots == set(range(1, 9))


async def test_a_bot_is_seated_only_at_the_games_that_it_plays(club):
    with pytest.raises(BadSetup, match="does not play Gemlok"):
        await club.found("ann", "gemlok", [here(), bot(ODD_BOTS[1])])
    ann = await club.found("ann", "gemlok", [here(), {"kind": "open"}])
    assert await ann.refusal("start", bot=ODD_BOTS[1]) == "table.bot_plays_others"
    assert await ann.refusal("bot", seat=0, bot=ODD_BOTS[1]) == "table.bot_plays_others"
    await club.found("ann", "hens", [here(), bot(ODD_BOTS[1])])


async def test_to_a_bot_and_back_leaves_the_clock_and_the_draft(club):
    ann, _ = await club.seat("gemlok", "Ann", "Bo", settings=CLOCK)
    await ann.step()
    await club.wait(20)
    before = ann.view, ann.pending, ann.seats
    club.workers.gate.clear()
    await ann.do("bot", seat=0, bot="easy")
    await ann.do("resume", seat=0)
    club.workers.gate.set()
    await club.settle()
    assert (ann.view, ann.pending, ann.seats, ann.clocks) == (*before, {0: 10})


async def test_to_a_bot_and_back_shows_no_dice_early_and_gives_no_second_heat(club):
    ann, bo = await club.seat("hens", "Ann", "Bo")
    club.workers.gate.clear()
    await bo.do("bot", seat=1, bot="easy")
    assert (bo.seat, bo.pending) == (None, [])
    await bo.do("resume", seat=1)
    for device in (ann, bo):
        await device.do("ready")
    await club.wait(13)
    await ann.do("act", texts=["stop"])
    race = bo.race
    await bo.do("bot", seat=1, bot="easy")
    await bo.do("resume", seat=1)
    assert (bo.race, race["phase"]) == (race, "running")


async def test_turning_take_backs_off_leaves_unconfirmed_turns(club):
    ann, bo = await club.seat("galactic", "Ann", "Bo")
    await bo.draft_turn()
    dug = bo.pending
    await ann.do("settings", settings={"undo": False})
    assert (bo.pending, bo.confirm) == (dug, True)
    await bo.do("confirm")
    assert ann.waiting == [0]


async def daily(club, visitor="ann"):
    return await club.found(visitor, "galactic", [here()], daily=True, seed=None)


@pytest.mark.parametrize("how", ["hint", "bot", "play on"])
async def test_a_helped_daily_game_is_kept_apart_from_ones_own_best(club, how):
    own = await daily(club)
    await club.finish(own)
    helped = await daily(club)
    if how == "play on":
        await club.found("ann", "galactic", [here()], origin={"table": helped.table, "events": 1})
    else:
        await helped.do(how, seat=0, **({"bot": "easy"} if how == "bot" else {}))
    await club.finish(helped)
    bests = {best["helped"]: (best["table"], best["score"]) for best in await club.bests("ann")}
    assert bests == {False: (own.table, own.scores[0]), True: (helped.table, helped.scores[0])}


async def test_help_with_the_days_dice_counts_for_later_tries_too(club):
    first = await daily(club)
    await first.do("hint", seat=0)
    assert (await club.record(first.table))["meta"]["hinted"] == [0]
    second = await daily(club)
    await club.finish(second)
    await second.do("rematch")
    third = await club.visit("ann", second.next)
    await club.delete("ann", first.table)
    later = [second, third, await daily(club), await daily(club, "bo")]
    assert [one.help["before"] for one in later] == [True, True, True, False]
    assert [best["helped"] for best in await club.bests("ann")] == [True]


@pytest.mark.parametrize(
    "meta",
    [
        {"stand_ins": 3, "former": "x"},
        {"stand_ins": [None, {"seat": 0, "why": "whim", "events": [1]}], "former": [{"seat": 0}]},
        {"stand_ins": [{"seat": 0, "why": "clock", "bot": "easy", "events": [[1], "1"]}]},
    ],
)
def test_a_records_odd_notes_are_passed_over(meta):
    entry = {"actor": 0, "text": "roll", "lines": [Message("core.log.seat", seat=0).to_json()]}
    assert Annals(meta).tell(entry, 1) == entry
