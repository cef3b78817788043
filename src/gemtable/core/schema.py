"""What the games' `show/schema.py` modules share.

Each has the TypedDicts `Components`, `View` and `Preview`. They come from `typing_extensions`, since
pydantic reads no others before Python 3.12.
"""

from typing import Annotated, Any, TypeAlias

from annotated_types import Len
from typing_extensions import TypedDict

Pair: TypeAlias = Annotated[list[int], Len(2, 2)]
Triple: TypeAlias = Annotated[list[int], Len(3, 3)]


class Text(TypedDict):
    """A `Message` as JSON."""

    key: str
    values: dict[str, Any]
