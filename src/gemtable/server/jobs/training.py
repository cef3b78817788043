"""What `expert` knows of an edition, and a short training on it. These run in worker processes."""

from collections.abc import Callable

from gemtable.core import weight_files, weights
from gemtable.core.errors import BadSetup
from gemtable.core.text import Json, Message
from gemtable.games import find

MINUTES = 2.0
MOST_EDITIONS = 100
"""Of one game, so that visitors cannot fill the disk."""


def described(game: str, players: int, edition: Json, options: Json) -> Json:
    return {"said": weights.described(find(game).build(players, edition, options)).to_json()}


def trained(game: str, edition: Json, options: Json, progress: Callable[[float], None]) -> Json:
    # Here, since the server imports this module only to name the function.
    from gemtable.learning import train

    spec = find(game)
    if weights.origin_of(spec.build(None, edition, options)) == "shipped":
        raise BadSetup(Message("learning.built_in"))
    path = weight_files.trained_path(spec, edition).with_suffix(".progress")
    if not path.exists() and len(list(path.parent.glob(f"{game}-*.progress"))) >= MOST_EDITIONS:
        raise BadSetup(Message("learning.full", limit=MOST_EDITIONS))
    results = train(game, edition, options, minutes=MINUTES, progress=progress)
    return {"said": [result.message().to_json() for result in results]}
