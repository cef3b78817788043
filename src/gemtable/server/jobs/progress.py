"""Weighing a player's game, and setting and judging puzzles. These run in a worker process."""

from gemtable.bots.wording import phrases
from gemtable.core.strategy import strategy_for
from gemtable.core.text import Json
from gemtable.progress import losses
from gemtable.progress.puzzles import Puzzle
from gemtable.server.jobs import replay
from gemtable.table.encoding import dumps
from gemtable.table.play import legal_action
from gemtable.table.seats import Seat

SECONDS = 20.0
LARGEST_PUZZLE = 100_000
"""In characters. A position on a huge edition, or deep in an endless game, is not kept."""


def weighed(raw: bytes, seat: int) -> tuple[str, list[str]]:
    """A seat's losses in a record, and its puzzles, as they are stored."""
    found = losses.weigh(replay.read(raw), seat, SECONDS)
    texts = [puzzle.dumps() for puzzle in found.puzzles]
    return dumps(found.losses), [text for text in texts if len(text) <= LARGEST_PUZZLE]


def position(text: str) -> Json:
    """What a board needs to show a puzzle, and nothing of its answer."""
    puzzle = Puzzle.loads(text)
    state, seat = puzzle.position(), puzzle.seat
    game = state.game
    return {
        "options": game.options,
        "components": game.components(),
        "seats": [Seat(owner="somebody").to_json(game, n) for n in range(game.players)],
        "seat": seat,
        "view": state.view(seat),
        "scores": state.scores(),
        "prompt": state.prompt(seat).to_json(),
        "offers": [
            {**state.preview(seat, action), "text": state.write(seat, action)}
            for action in state.legal(seat)
        ],
    }


def verdict(text: str, answer: str) -> Json:
    """Whether a move is right, and the best one with its reason."""
    puzzle = Puzzle.loads(text)
    state, seat, best = puzzle.position(), puzzle.seat, puzzle.right[0]
    played = legal_action(state, seat, answer)
    actions = list(dict.fromkeys([best, played]))
    moves = [
        {"text": state.write(seat, action), "words": words and words.to_json()}
        for action, words in zip(actions, phrases(state, seat, actions), strict=True)
    ]
    return {
        "right": puzzle.accepts(state, played),
        "best": moves[0],
        "played": moves[-1],
        "reason": strategy_for(state.game).reason(state, seat, best).to_json(),
    }
