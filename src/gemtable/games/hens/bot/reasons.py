"""What an action has going for it, worked out from the position, for a hint."""

from gemtable.core.text import Message, Value
from gemtable.games.hens.rules import constants as n
from gemtable.games.hens.rules import fights
from gemtable.games.hens.rules.actions import Act
from gemtable.games.hens.rules.heap import pieces, size
from gemtable.games.hens.rules.state import Farm, hen_at
from gemtable.games.hens.rules.terms import gem_words, terms
from gemtable.games.hens.show import previews


def _because(key: str, **values: Value) -> Message:
    return Message(f"hens.reason.{key}", **values)


def reason(farm: Farm, seat: int, act: Act) -> Message:
    hen, values = farm.hens[seat], terms(farm, act)
    if act.kind == n.LOCK:
        use = "move" if act.die <= n.LONGEST_MOVE else "six" if act.die == n.WILD else "scratch"
        return _because(f"lock.{use}", **values)
    if act.kind == n.REROLL:
        return _because("reroll", count=size(hen.dice - hen.locked))
    if act.kind == n.WALK:
        return _walk(farm, previews.tried(farm, seat, act))
    if act.kind == n.PUSH:
        return _push(previews.shoved(farm, seat, act))
    if act.line != n.NONE:
        return _scratch(farm, seat, act)
    if act.kind in (n.PLACE, n.REPLACE):
        return _placing(farm, seat, act)
    if act.kind == n.ASIDE:
        return _because("aside", **values, points=f"{farm.rules.table.unused_gem(act.gem):+}")
    if act.kind == n.FIGHT:
        return _because("fight", **values, count=_winning_rolls(farm, act.rival))
    if act.kind == n.DRAFT:
        return _because("draft", **values, effect=Message(f"hens.card.{n.CARDS[act.card]}.help"))
    if act.kind == n.STOP:
        return _because("stop", dice=pieces(hen.dice))
    if act.kind in (n.GIVE, n.TAKE):
        points = f"{previews.preview(farm, seat, act)['points']:+}"
        return _because(n.KINDS[act.kind], **values, rival_seat=fights.loser(farm), points=points)
    if act.kind == n.EAT or act.card == n.HUNGRY:
        square = hen.square if act.kind == n.EAT else act.square
        return _meal(farm, square)
    if act.kind == n.POWER:
        return _because(n.CARDS[act.card], **values)
    if act.kind == n.PASS:
        return _because(f"pass.{n.PHASES[farm.phase]}")
    return _because(n.KINDS[act.kind], **values)


def _meal(farm: Farm, square: int) -> Message:
    return _because("eat", gems=gem_words(farm.feed[square]), square=farm.rules.garden.name(square))


def _walk(farm: Farm, walked: Farm) -> Message:
    garden, square = farm.rules.garden, walked.hens[walked.turn].square
    if walked.trail and farm.feed[square]:
        return _meal(farm, square)
    if walked.phase == n.BLOCKED:
        return _because("bump", rival_seat=walked.rival)
    lines = (garden.row_of(square), garden.column_of(square))
    in_line = sum(
        size(gems)
        for at, gems in enumerate(farm.feed)
        if garden.row_of(at) in lines or garden.column_of(at) in lines
    )
    return _because("walk" if in_line else "wait", square=garden.name(square), count=in_line)


def _push(shoved: Farm) -> Message:
    name, square = shoved.rules.garden.name, shoved.hens[shoved.turn].square
    return _because(
        "push.eat" if shoved.feed[square] else "push",
        rival_seat=shoved.rival,
        to=name(shoved.hens[shoved.rival].square),
        gems=gem_words(shoved.feed[square]),
    )


def _scratch(farm: Farm, seat: int, act: Act) -> Message:
    squares = previews.fed_squares(farm, seat, act)
    if not squares:
        return _because("scratch.nothing", **terms(farm, act))
    under = any(hen_at(farm, square) == seat for square in squares)
    names = [farm.rules.garden.name(square) for square in squares]
    return _because("scratch.under" if under else "scratch", squares=names, count=len(names))


def _placing(farm: Farm, seat: int, act: Act) -> Message:
    spaces = farm.rules.sizes[act.decoration]
    gems = previews.tried(farm, seat, act).hens[seat].egg[act.decoration]
    values = terms(farm, act)
    if size(gems) == spaces:
        result = _because("complete", **values, count=farm.rules.table.decoration(spaces, gems))
    else:
        result = _because("place", **values, count=spaces - size(gems))
    removed = previews.removed_by(farm, seat, act)
    return _because("replace", result=result, gems=gem_words(removed)) if removed else result


def _winning_rolls(farm: Farm, rival: int) -> int:
    """How many of the fight die's faces win a gem."""
    held = zip(farm.rules.sizes, farm.hens[rival].egg, strict=True)
    sizes = {spaces for spaces, gems in held if gems}
    return len(sizes | {fights.ATTACKER_CHOOSES}) if sizes else 0
