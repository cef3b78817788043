# mypyc: compile
"""What a table does by itself: it starts, rolls the dice, keeps time and calls on bots."""

from typing import NamedTuple

from gemtable.core.contract import CHANCE, PUBLIC, State
from gemtable.core.rng import derive_seed
from gemtable.table import dice, entries
from gemtable.table.entries import Why
from gemtable.table.race import HEARTBEAT, Phase, TimedRace
from gemtable.table.table import Table

STAND_IN = "normal"
"""Who finishes a turn when its clock runs out."""
THINKING_SECONDS = 1.5
RACE_THINKING_SECONDS = 0.2


class BotTurn(NamedTuple):
    """A decision for a worker to make."""

    bot: str
    state: State
    """With nothing that is hidden from the seat."""
    seat: int
    version: int
    seed: int
    seconds: float
    pause: float
    """How long people need to follow the event before this one."""


def advance(table: Table, now: float) -> None:
    """Do all that is due and needs no thought."""
    if not table.started:
        if table.seating.open():
            return
        table.write(entries.Start(list(range(len(table.seating.seats)))), now)
    _roll(table, now)
    if table.race:
        _time_race(table, table.race, now)
    if late := [seat for seat in table.clocks.run_out(now) if seat not in table.clocks.late]:
        table.write(entries.Late(late), now)
    for seat in list(table.play.drafts):
        if _stand_in(table, seat, now) and table.play.awaits_confirm(seat):
            _commit(table, seat, [], now, "confirmed")
            advance(table, now)
            return


def recover(table: Table, now: float) -> None:
    """Give back the time that passed while no server had the table."""
    if table.deadlines or (table.race and table.race.phase is not Phase.READY):
        table.write(entries.Restart(), now)


def next_alarm(table: Table, now: float) -> float | None:
    """When `advance` or a stand-in next has something to do, if nobody acts."""
    race = table.race
    if race and race.phase is Phase.COUNTDOWN:
        return race.starts
    if race and race.phase is Phase.RUNNING:
        return min(race.ends, table.time + HEARTBEAT)
    return min((when for when in table.deadlines.values() if when > now), default=None)


def bot_seats(table: Table, now: float) -> list[int]:
    """The seats for which a bot should act now."""
    if not table.started or table.play.chance_due:
        return []
    return [seat for seat in table.play.actors if _stand_in(table, seat, now)]


def bot_turn(table: Table, now: float) -> BotTurn | None:
    """The next decision that falls to a bot."""
    seats = [seat for seat in bot_seats(table, now) if not table.play.awaits_confirm(seat)]
    if not seats:
        return None
    seat, play = seats[0], table.play
    state = play.position(seat).seen_by(seat)
    # Bots that act at once think one after another, so they share the time.
    seconds = THINKING_SECONDS / len(seats)
    if table.race:
        state, seconds = _with_fewer_rolls(state, table.race), RACE_THINKING_SECONDS
    return BotTurn(
        _stand_in(table, seat, now) or STAND_IN,
        state,
        seat,
        play.version(seat),
        derive_seed(table.setup.seed, "bot", seat),
        seconds,
        _pause(table, seat),
    )


def bot_move(table: Table, now: float, turn: BotTurn, text: str, by: str | None = None) -> None:
    """Take a bot's action, unless the table has moved on while it thought.

    `by` names the bot that chose in place of `turn.bot`, if that one failed.
    """
    seat, race = turn.seat, table.race
    if table.play.version(seat) != turn.version or seat not in bot_seats(table, now):
        return
    if turn.bot != _stand_in(table, seat, now):
        return
    if race and text == race.rules.paced and race.rolls[seat] >= race.bot_rolls:
        text = race.rules.stop
    sitting, chooser = table.seating.seats[seat], by or turn.bot
    if sitting.kind != "bot":
        _commit(table, seat, [text], now, "asked" if sitting.bot else "clock", chooser)
    elif chooser != sitting.bot:
        _commit(table, seat, [text], now, "failed", chooser)
    else:
        _commit(table, seat, [text], now)


def _stand_in(table: Table, seat: int, now: float) -> str | None:
    overdue = seat in table.deadlines and table.deadlines[seat] <= now
    return table.seating.seats[seat].bot or (STAND_IN if overdue else None)


def _commit(
    table: Table,
    seat: int,
    texts: list[str],
    now: float,
    why: Why | None = None,
    bot: str | None = None,
) -> None:
    table.write(entries.Commit(seat, table.play.drafted(seat) + texts, False, why, bot), now)
    _roll(table, now)


def _roll(table: Table, now: float) -> None:
    while table.play.chance_due:
        state = table.play.state
        outcome = dice.draw(table.setup.seed, table.draws, state.odds())
        table.write(entries.Chance(state.write(CHANCE, outcome)), now)


def _time_race(table: Table, race: TimedRace, now: float) -> None:
    if race.phase is Phase.READY:
        late = [seat for seat in race.heat if table.deadlines.get(seat, now + 1) <= now]
        if late:
            table.write(entries.Ready(late), now)
        if race.heat and not table.waiting():
            table.write(entries.Countdown(), now)
    elif now >= race.ends:
        for seat in table.waiting():
            _commit(table, seat, [race.rules.stop], now, "time_up")
    elif now >= (race.starts if race.phase is Phase.COUNTDOWN else table.time + HEARTBEAT):
        table.write(entries.Beat(), now)


def _with_fewer_rolls(state: State, race: TimedRace) -> State:
    """A bot plans for the rolls that it will get, not for those that the clock allows."""
    game, cap = state.game, race.rules.cap
    options = {**game.options, cap: min(race.bot_rolls, game.options[cap])}
    limited = game.spec.build(game.players, game.edition, options).start()
    limited.restore(state.save())
    return limited


def _pause(table: Table, seat: int) -> float:
    if table.play.state.secret(seat) != PUBLIC:
        return 0.0
    last, in_a_row = table.streak
    # A long run of steps, such as setting up, quickens.
    return max(0.9 * 0.75**in_a_row, 0.2) if last == seat else 0.9
