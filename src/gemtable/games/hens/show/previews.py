"""What a client shows about a legal action: what it names, and what it would do."""

from typing import TYPE_CHECKING, cast

from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import egg, fights, flow, scratching
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.state import Farm
from gemtable.games.hens.rules.trail import trail_squares
from gemtable.games.hens.show.view import directions, gem_names, square_or_none

if TYPE_CHECKING:
    from gemtable.games.hens.show import schema


def tried(farm: Farm, seat: int, act: Act) -> Farm:
    """A copy in which the action is taken, and nothing has yet followed from it."""
    after = cast(Farm, farm.copy())
    flow.play_seat(after, seat, act)
    return after


def shoved(farm: Farm, seat: int, act: Act) -> Farm:
    """A copy in which a push has gone through."""
    after = tried(farm, seat, act)
    flow.play_seat(after, after.rival, farm.rules.menu.decline)
    return after


def preview(farm: Farm, seat: int, act: Act) -> "schema.Preview":
    garden = farm.rules.garden
    named = {
        "kind": n.KINDS[act.kind],
        "die": act.die or None,
        "card": None if act.card == n.NONE else n.CARDS[act.card],
        "gem": None if act.gem == n.NONE else n.GEMS[act.gem],
        "decoration": None if act.decoration == n.NONE else act.decoration,
        "rival": None if act.rival == n.NONE else act.rival,
        "square": square_or_none(farm, act.square),
        "line": None if act.line == n.NONE else garden.line_name(act.line),
        "old_line": None if act.old_line == n.NONE else garden.line_name(act.old_line),
    }
    present = {key: value for key, value in named.items() if value is not None}
    return cast("schema.Preview", present | _effect(farm, seat, act))


def _effect(farm: Farm, seat: int, act: Act) -> "schema.Effect":
    if act.kind == n.WALK:
        return {**_walk(tried(farm, seat, act)), "route": directions(act.route)}
    if act.kind == n.PUSH:
        after = shoved(farm, seat, act)
        lands = after.hens[after.rival].square
        slide: schema.Effect = {
            "slides_to": square_or_none(farm, lands),
            "offers": gem_names(farm.feed[lands]),
        }
        return {**_walk(after), **slide, "rival": after.rival, "spaces": act.spaces}
    if act.line != n.NONE:
        return {"feeds": [farm.rules.garden.name(at) for at in fed_squares(farm, seat, act)]}
    if act.kind in (n.PLACE, n.REPLACE, n.ASIDE):
        return _placing(farm, seat, act)
    if act.kind in (n.GIVE, n.TAKE):
        return {"owner": fights.loser(farm), "points": _gain(farm, seat, act, fights.loser(farm))}
    if act.card == n.HUNGRY and act.kind == n.POWER:
        return {"eats": gem_names(farm.feed[act.square])}
    if act.kind == n.EAT:
        return {"eats": gem_names(farm.feed[farm.hens[seat].square])}
    return {}


def _walk(after: Farm) -> "schema.Effect":
    """Where the mover gets to; `bumps` is the square of a hen that it could then push."""
    square = after.hens[after.turn].square
    blocker = after.hens[after.rival].square if after.phase == n.BLOCKED else n.NONE
    return {
        "path": [after.rules.garden.name(at) for at in trail_squares(after.trail)],
        "eats": gem_names(after.feed[square]) if after.trail else [],
        "bumps": square_or_none(after, blocker),
    }


def fed_squares(farm: Farm, seat: int, act: Act) -> list[int]:
    """Where a scratch, or Farmer's Favorite, puts gems while the bag lasts."""
    after = tried(farm, seat, act)
    lines = range(farm.rules.garden.lines)
    squares = [scratching.fed_square(after, act.line, other) for other in lines]
    return [square for square in squares if square != n.NONE][: len(gem_names(farm.bag))]


def removed_by(farm: Farm, seat: int, act: Act) -> int:
    """The gems that a placing moves out of its decoration."""
    if act.kind != n.REPLACE:
        return 0
    gems = farm.hens[seat].egg[act.decoration]
    return egg.displaced(act.gem, gems, farm.rules.sizes[act.decoration])


def _placing(farm: Farm, seat: int, act: Act) -> "schema.Effect":
    return {
        "points": _gain(farm, seat, act, seat),
        "removes": gem_names(removed_by(farm, seat, act)),
    }


def _gain(farm: Farm, seat: int, act: Act, whose: int) -> int:
    return tried(farm, seat, act).scores()[whose] - farm.scores()[whose]
