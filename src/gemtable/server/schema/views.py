"""What each game sends inside the protocol, as a model made from its `show/schema.py`.

`python -m gemtable.server.schema.views` prints their JSON Schemas, by game.
"""

import json
from types import ModuleType

from pydantic import BaseModel, ConfigDict, create_model

from gemtable.games import BUILT_IN, find


def model_of(schema: ModuleType) -> type[BaseModel]:
    """It takes any of `components`, `view` and `preview`, each only if it is exactly as typed."""
    return create_model(
        "Sent",
        __config__=ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True),
        components=(schema.Components, None),
        view=(schema.View, None),
        preview=(schema.Preview, None),
    )


if __name__ == "__main__":
    parts = {name: find(name).part("schema") for name in BUILT_IN}
    models = {name: model_of(part) for name, part in parts.items() if part}
    print(json.dumps({name: model.model_json_schema() for name, model in models.items()}))
