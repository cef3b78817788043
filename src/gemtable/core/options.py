"""A game's options: their kinds, and reading values as programs pass and people type them."""

import re
from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from gemtable.core.errors import BadSetup
from gemtable.core.text import Json, Message
from gemtable.core.words import fold, match, shown, unknown, whole_number, yes_or_no


class Option(NamedTuple):
    """One keyword of `load`. Its label is the message `<game>.option.<name>`, with `.help` below it.

    | kind       | value                                                        |
    |------------|--------------------------------------------------------------|
    | `flag`     | True or False                                                |
    | `number`   | a whole number in `limits`                                   |
    | `choice`   | one of `choices`                                             |
    | `seats`    | a sorted list of seats                                       |
    | `per_seat` | one of `choices` for everybody, or a list with one a seat    |
    """

    name: str
    kind: Literal["flag", "number", "choice", "seats", "per_seat"]
    default: object = None
    """None stands for the first choice, or for no seats."""
    choices: tuple[str, ...] | Callable[[Json], tuple[str, ...]] = ()
    """Fixed words, each labelled by `<game>.option.<name>.<word>`, or names from a valid edition."""
    limits: tuple[int, int] = (0, 0)
    players: int | None = None
    """The only player count at which it may leave its default."""
    needs: str | None = None
    """A flag that must be on, or a choice as `name=word`, before it may leave its default."""
    ruling: int | None = None
    """For a house rule: the number of the ruling that it reads another way."""
    always_listed: bool = True
    """If not, `Game.options` and records have it only once it leaves its default. That lets a
    game gain an option without changing what it stores."""

    def choices_in(self, edition: Json) -> tuple[str, ...]:
        return self.choices(edition) if callable(self.choices) else self.choices

    def default_in(self, edition: Json) -> object:
        if self.default is not None:
            return self.default
        return [] if self.kind == "seats" else self.choices_in(edition)[0]

    def read(self, value: object, players: int, edition: Json) -> object:
        """The value in its one JSON form, or BadSetup."""
        match self.kind:
            case "flag":
                flag = yes_or_no(value)
                if flag is None:
                    raise self._refuse(Message("core.want_flag", value=shown(value)))
                return flag
            case "number":
                return self._number(value, *self.limits)
            case "choice":
                return self._choice(value, edition)
            case "seats":
                return sorted({self._number(item, 0, players - 1) for item in _items(value)})
            case "per_seat":
                whole = match(value, self.choices_in(edition))
                chosen = [whole] if whole else [self._choice(v, edition) for v in _items(value)]
                if len(chosen) not in (1, players):
                    raise self._refuse(Message("core.want_per_seat", players=players))
                return chosen[0] if len(set(chosen)) == 1 else chosen

    def _number(self, value: object, low: int, high: int) -> int:
        number = whole_number(value)
        if number is None or not low <= number <= high:
            raise self._refuse(Message("core.want_number", value=shown(value), low=low, high=high))
        return number

    def _choice(self, value: object, edition: Json) -> str:
        choice = match(value, self.choices_in(edition))
        if choice is None:
            raise self._refuse(unknown(value, self.choices_in(edition)))
        return choice

    def _refuse(self, cause: Message) -> BadSetup:
        return BadSetup(Message("core.option", name=self.name, cause=cause))


def house_rule(
    ruling: int,
    name: str,
    *choices: str,
    default: int | None = None,
    limits: tuple[int, int] = (0, 0),
    needs: str | None = None,
) -> Option:
    """Another reading of a ruling: one of `choices`, a number with a `default`, or else a flag."""
    option = Option(name, "choice", default, choices, limits, None, needs, ruling, False)
    if choices:
        return option
    return (
        option._replace(kind="flag", default=False)
        if default is None
        else option._replace(kind="number")
    )


def _items(value: object) -> list[object]:
    if isinstance(value, str):
        return [item.strip() for item in re.split(r"[,;]", value.strip(" ()[]")) if item.strip()]
    return list(value) if isinstance(value, list | tuple | set | frozenset | range) else [value]


def settle(
    known: tuple[Option, ...], given: Mapping[str, object], players: int, edition: Json
) -> Json:
    """The options' values: the given ones checked, and defaults for the rest that are listed."""
    by_name = {option.name: option for option in known}
    defaults = {option.name: option.default_in(edition) for option in known}
    values = dict(defaults)
    for name, value in given.items():
        option = by_name.get(fold(name))
        if option is None:
            raise BadSetup(Message("core.no_option", cause=unknown(name, by_name)))
        if value is not None:
            values[option.name] = option.read(value, players, edition)
    for option in known:
        if values[option.name] == defaults[option.name]:
            continue
        if option.players not in (None, players):
            raise BadSetup(
                Message("core.option.players", name=option.name, count=option.players or 0)
            )
        if option.needs and not _holds(option.needs, values):
            raise BadSetup(Message("core.option.needs", name=option.name, other=option.needs))
    return {
        name: value
        for name, value in values.items()
        if by_name[name].always_listed or value != defaults[name]
    }


def _holds(need: str, values: Json) -> bool:
    name, _, word = need.partition("=")
    return bool(values[name] == word if word else values[name])


def changed(known: tuple[Option, ...], values: Json, edition: Json) -> list[Option]:
    """The options whose settled values are not their defaults."""
    return [o for o in known if o.name in values and values[o.name] != o.default_in(edition)]
