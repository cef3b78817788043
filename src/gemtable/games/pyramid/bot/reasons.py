"""What an action has going for it, in the game's words."""

from gemtable.core.text import Message
from gemtable.games.pyramid.bot import building
from gemtable.games.pyramid.rules import legal
from gemtable.games.pyramid.rules.actions import DRAW, NAME, RESET, RETURN, STOP, TAKE
from gemtable.games.pyramid.rules.cards import Card
from gemtable.games.pyramid.rules.cubes import COLOURS, count, kinds_in, one, size
from gemtable.games.pyramid.rules.state import Position
from gemtable.games.pyramid.show import wording


def reason(position: Position, action: int) -> Message:
    if action >= position.rules.first_build:
        return _build(position, action)
    if action >= TAKE:
        return _take(position, position.rules.cards[action - TAKE])
    if action >= NAME:
        return _name(position, action - NAME)
    if action >= RETURN:
        return _give_back(position, action - RETURN)
    if action == RESET:
        cost, kept = position.rules.edition.reset_points, size(position.hand) - 1
        return Message(f"pyramid.reason.reset{'' if kept else '.none'}", points=cost, count=kept)
    wrong, bag = position.gem_card().wrong_cubes(position.hand, position.bag), size(position.bag)
    if action == STOP:
        key = "pyramid.reason.stop" if wrong else "pyramid.reason.stop.safe"
        return Message(key, count=size(position.hand), wrong=wrong, bag=bag)
    assert action == DRAW
    if wrong == 0:
        return Message("pyramid.reason.draw.safe")
    return Message("pyramid.reason.draw", safe=bag - wrong, bag=bag)


def _take(position: Position, card: Card) -> Message:
    own = card.group_of(position.seat)
    if own.bonus and len(own.colours) == 1:
        return Message("pyramid.reason.take.own", count=card.capacity, points=own.bonus)
    if len(card.groups) == 1:
        return Message("pyramid.reason.take.any", count=card.capacity)
    tightest = min(card.groups, key=lambda group: group.limit / len(group.colours))
    colours, *others = wording.colours(tightest)
    for other in others:
        colours = Message("pyramid.card.or", first=colours, second=other)
    cubes = sum(count(position.bag, colour) for colour in tightest.colours)
    return Message(
        "pyramid.reason.take",
        count=card.capacity,
        limit=tightest.limit,
        colours=colours,
        percent=round(100 * cubes / size(position.bag)),
    )


def _paid(position: Position, counted: int) -> tuple[int, int]:
    """What a hand pays its holder, and what it pays the others."""
    picks = [position.pick_points(seat, counted) for seat in range(position.rules.players)]
    own = picks.pop(position.seat)
    return own + position.gem_card().bonus(counted), sum(picks)


def _name(position: Position, colour: int) -> Message:
    own, others = _paid(position, position.counted)
    own_after, others_after = _paid(position, position.counted + one(colour))
    if own_after > own:
        return Message("pyramid.reason.name.earns", points=own_after - own)
    if others_after > others:
        return Message("pyramid.reason.name.pays", points=others_after - others)
    return Message("pyramid.reason.name.free")


def _give_back(position: Position, kind: int) -> Message:
    counted = position.counted - (one(kind) if kind < COLOURS else 0)
    denied = _paid(position, position.counted)[1] - _paid(position, counted)[1]
    if denied:
        return Message("pyramid.reason.return.denies", points=denied)
    kept = size(position.hand) - 1
    return Message(f"pyramid.reason.return{'' if kept else '.none'}", count=kept)


def _has_special(position: Position) -> bool:
    return bool(position.special >> position.seat & 1)


def _build(position: Position, action: int) -> Message:
    rules = position.rules
    kind, place = rules.built_kind(action), rules.built_place(action)
    colours = position.board.colours_with(kind, place)
    scores = Message("pyramid.reason.base")
    if colours:
        points = position.build_points(kind, place)
        scores = Message("pyramid.reason.pyramid", count=colours, points=points)
    after = building.after(position, action)
    if size(position.hand) == 1 and not _has_special(after):
        others = [building.after(position, other) for other in legal.moves(position)]
        if any(map(_has_special, others)):
            gap = rules.edition.catch_up_gap
            return Message("pyramid.reason.keeps_close", scores=scores, gap=gap)
    places = range(after.board.layout.places)
    opened = [p for p in places if after.board.is_open(p) and not position.board.is_open(p)]
    if not opened:
        return Message("pyramid.reason.opens.nothing", scores=scores)
    key = "own" if after.hand else "next"
    kinds = kinds_in(after.hand or after.bag)
    if not kinds:
        return scores
    best = max(after.build_points(kind, place) for kind in kinds for place in opened)
    return Message(f"pyramid.reason.opens.{key}", scores=scores, points=best)
