"""Prompts, and the log's lines for a step that is about to be taken."""

from gemtable.core.text import Message
from gemtable.games.pyramid.rules import flow, turns
from gemtable.games.pyramid.rules.actions import CARD, NAME, RESET, RETURN, STOP, TAKE
from gemtable.games.pyramid.rules.constants import (
    BUILDING,
    ENDED,
    MAY_DRAW,
    MISTAKE,
    MUST_DRAW,
    NAMING,
    PHASES,
)
from gemtable.games.pyramid.rules.cubes import NONE, count, size
from gemtable.games.pyramid.rules.state import Position
from gemtable.games.pyramid.show import wording


def prompt(position: Position) -> Message:
    phase = position.phase
    if phase == BUILDING and position.card == NONE:
        return Message("pyramid.prompt.opening")
    if phase == MISTAKE:
        key = "mistake" if position.resets(position.seat) else "mistake.no_reset"
        return Message(f"pyramid.prompt.{key}", colour=wording.colour(position.wrong))
    cubes = position.unnamed() if phase == NAMING else size(position.hand)
    return Message(f"pyramid.prompt.{PHASES[phase]}", count=cubes)


def outcome(before: Position, event: int) -> list[Message]:
    if event >= CARD:
        return [Message("pyramid.log.card", card=wording.card(before.rules.cards[event - CARD]))]
    after = before.copy()
    flow.play_chance(after, event)
    seat, colour = before.seat, wording.colour(event)
    if before.card == NONE:
        return [Message("pyramid.log.opening", seat=seat, colour=colour)]
    if after.phase == MISTAKE:
        return [Message("pyramid.log.mistake", seat=seat, colour=colour)]
    drawn = Message("pyramid.log.cube", seat=seat, colour=colour)
    if after.phase in (MAY_DRAW, MUST_DRAW):
        return [drawn]
    if size(after.hand) == after.gem_card().capacity:
        return [drawn, Message("pyramid.log.card_full")]
    return [drawn, Message("pyramid.log.board_full" if after.bag else "pyramid.log.bag_empty")]


def action(before: Position, taken: int) -> list[Message]:
    after = before.copy()
    flow.play_seat(after, taken)
    lines = _step(before, taken)
    if before.card != NONE and after.card == NONE:
        # A turn that ends without building has given back its only cube.
        lines += _payouts(before) if before.phase == BUILDING else [_empty_handed(before)]
        lines += _ending(after) if after.phase == ENDED else _score_cards(before, after)
    return lines


def _step(position: Position, taken: int) -> list[Message]:
    rules, seat = position.rules, position.seat
    if taken >= rules.first_build:
        return [_build(position, rules.built_kind(taken), rules.built_place(taken))]
    if taken >= TAKE:
        card = wording.card(rules.cards[taken - TAKE])
        return [Message("pyramid.log.take", seat=seat, card=card)]
    if taken >= NAME:
        return [Message("pyramid.log.name", seat=seat, colour=wording.colour(taken - NAME))]
    if taken >= RETURN:
        return [Message("pyramid.log.return", seat=seat, colour=wording.colour(taken - RETURN))]
    if taken == RESET:
        return [Message(f"pyramid.log.reset.{'hand' if rules.resets_hand else 'cube'}", seat=seat)]
    if taken == STOP:
        return [Message("pyramid.log.stop", seat=seat, count=size(position.hand))]
    return []


def _build(position: Position, kind: int, place: int) -> Message:
    seat, colour = position.seat, wording.colour(kind)
    name = position.board.layout.names[place]
    colours = position.board.colours_with(kind, place)
    if colours == 0:
        return Message("pyramid.log.base", seat=seat, colour=colour, place=name)
    points = position.build_points(kind, place)
    return Message(
        "pyramid.log.pyramid", seat=seat, colour=colour, place=name, count=colours, points=points
    )


def _empty_handed(position: Position) -> Message:
    return Message("pyramid.log.empty_hand", seat=position.seat)


def _payouts(position: Position) -> list[Message]:
    lines = []
    if bonus := position.gem_card().bonus(position.counted):
        lines.append(Message("pyramid.log.bonus", seat=position.seat, points=bonus))
    for seat in range(position.rules.players):
        if points := position.pick_points(seat, position.counted):
            cubes, colour = count(position.counted, seat), wording.colour(seat)
            lines.append(
                Message("pyramid.log.pick", seat=seat, count=cubes, colour=colour, points=points)
            )
    return lines


def _score_cards(before: Position, after: Position) -> list[Message]:
    gap = before.rules.edition.catch_up_gap
    return [
        Message("pyramid.log.special", seat=seat, gap=gap)
        if after.has_special_card(seat)
        else Message("pyramid.log.basic", seat=seat)
        for seat in range(before.rules.players)
        if before.has_special_card(seat) != after.has_special_card(seat)
    ]


def _ending(position: Position) -> list[Message]:
    cause = "cards" if position.board.empty_places() else "board"
    cause, rules = cause if position.bag else "bag", position.rules
    if turns.reached_agreed_end(position):
        cause = "rounds" if rules.rounds else "target"
    values = {"points": rules.target} if cause == "target" else {}
    lines = [Message(f"pyramid.log.end.{cause}", **values)]
    for seat in range(position.rules.players):
        if points := position.score(seat) - position.points(seat):
            cards = position.resets(seat)
            lines.append(Message("pyramid.log.resets", seat=seat, count=cards, points=points))
    return lines
