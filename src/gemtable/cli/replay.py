"""`gemtable replay`: check a record and show its game."""

from gemtable.cli.common import AsJson, RecordFile, print_json
from gemtable.cli.terminal import say, seat_names, show_result
from gemtable.games import read_record


def command(file: RecordFile, as_json: AsJson = False) -> None:
    """Check a record event by event, and show the game and its result."""
    record = read_record(file)
    if as_json:
        state = record.replay()
        print_json(
            {
                "game": record.game.name,
                "players": record.game.players,
                "events": len(record.events),
                "finished": not state.actors(),
                "scores": state.scores(),
                "winners": state.winners(),
            }
        )
        return
    names = seat_names(record)
    state = record.game.start()
    for _, actor, action in record.steps(state):
        say(state.narrate(actor, action), names)
    show_result(state, names)
