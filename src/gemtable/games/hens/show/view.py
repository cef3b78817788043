"""A state and an edition as JSON. Gems, cards, squares and lines go by their names in the notation."""

from typing import TYPE_CHECKING, cast

from gemtable.core.text import Json
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import draft, rolling, turns
from gemtable.games.hens.rules.heap import count, pieces
from gemtable.games.hens.rules.state import Farm, scratcher
from gemtable.games.hens.rules.tables import Rules
from gemtable.games.hens.rules.trail import after_step, next_direction, trail_squares

if TYPE_CHECKING:
    from gemtable.games.hens.show import schema


def gem_names(gems: int) -> list[str]:
    return [n.GEMS[gem] for gem in pieces(gems)]


def square_or_none(farm: Farm, square: int) -> str | None:
    return None if square == n.NONE else farm.rules.garden.name(square)


def _or_none(number: int) -> int | None:
    return None if number == n.NONE else number


def _card_names(cards: int) -> list[str]:
    return [n.CARDS[card] for card in draft.cards_in(cards)]


def components(rules: Rules, options: Json) -> "schema.Components":
    edition = rules.edition
    return {
        "rows": edition.rows,
        "columns": edition.columns,
        "capacity": edition.capacity,
        "ramps": [rules.garden.name(ramp) for ramp in edition.ramps],
        "rounds": edition.rounds,
        "dice": edition.dice,
        "farmer_dice": list(rules.farmer_dice),
        "egg": list(edition.egg),
        "gems": [
            {
                "name": gem.name,
                "count": gem.pieces,
                "points": list(gem.points),
                "unused": gem.unused,
            }
            for gem in edition.gems
        ],
        "pink_penalty": edition.pink_penalty,
        "options": cast("schema.Options", dict(options)),
    }


def show(farm: Farm, seat: int | None) -> "schema.View":
    """While the seats roll, each sees its own dice, and of the others only who has stopped."""
    garden, hidden = farm.rules.garden, rolling.is_hidden(farm)
    return {
        "round": farm.round + 1,
        "phase": n.PHASES[n.ROLL if hidden else farm.phase],
        "turn": None if hidden else _or_none(farm.turn),
        "due": None if hidden or farm.due < 0 else farm.due,
        "ending": turns.ending(farm) if farm.phase == n.ENDED else None,
        "bag": {name: count(farm.bag, gem) for gem, name in enumerate(n.GEMS)},
        "feed": {garden.name(at): gem_names(gems) for at, gems in enumerate(farm.feed) if gems},
        "marks": {garden.line_name(at): _mark(mark) for at, mark in enumerate(farm.marks) if mark},
        "deck": _card_names(farm.deck),
        "offer": _card_names(farm.offer),
        "hens": [_hen(farm, i, not hidden or i == seat) for i in range(len(farm.hens))],
        "spent": pieces(farm.spent),
        "may_fight": farm.may_fight,
        "trail": [garden.name(square) for square in trail_squares(farm.trail)],
        "route": directions(farm.route),
        "rival": _or_none(farm.rival),
        "push": None if farm.push == n.NONE else farm.rules.menu.all[farm.push].text,
        "fight_roll": farm.fight_roll or None,
        "feeding": _feeding(farm),
        "eating": _eating(farm),
    }


def _mark(mark: int) -> "schema.FarmerMark | schema.ScratchMark":
    if mark > 0:
        return {"farmer": mark}
    seat, face = scratcher(mark)
    return {"seat": seat, "die": face}


def directions(route: int) -> list[str]:
    return [n.DIRECTIONS[next_direction(route)], *directions(after_step(route))] if route else []


def _hen(farm: Farm, seat: int, open_hand: bool) -> "schema.Hen":
    hen, table = farm.hens[seat], farm.rules.table
    return {
        "square": square_or_none(farm, hen.square),
        "dice": pieces(hen.dice) if open_hand else None,
        "locked": pieces(hen.locked) if open_hand else None,
        "to_roll": hen.to_roll if open_hand else None,
        "rerolls": hen.rerolls if open_hand else None,
        "stopped": hen.stopped,
        "total": hen.total,
        "roll_off": hen.roll_off or None,
        "place": hen.place + 1,
        "card": None if hen.card == n.NONE else n.CARDS[hen.card],
        "used": hen.card != hen.power,
        "egg": [
            {"gems": gem_names(gems), "points": table.decoration(spaces, gems)}
            for spaces, gems in zip(farm.rules.sizes, hen.egg, strict=True)
        ],
        "unused": gem_names(hen.unused),
        "unused_points": table.unused(hen.unused),
    }


def _feeding(farm: Farm) -> "schema.Scratching | schema.Scattering | None":
    """How far the farmer's dice, his scatter or a scratch has got."""
    garden = farm.rules.garden
    if farm.line != n.NONE:
        return {"line": garden.line_name(farm.line), "crossed": farm.cursor}
    if farm.owed:
        return {"square": square_or_none(farm, farm.cursor), "owed": farm.owed}
    return None


def _eating(farm: Farm) -> "schema.Eating | None":
    if farm.phase != n.PLACING:
        return None
    return {
        "seat": farm.eater,
        "gems": gem_names(farm.beak),
        "square": square_or_none(farm, farm.plate),
        "then": n.PHASES[farm.resume],
    }
