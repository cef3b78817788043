"""What the other models are made of, and the answer to any request that fails."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

Data = dict[str, Any]
Id = Annotated[str, Field(min_length=1, max_length=40)]
Name = Annotated[str, Field(max_length=40)]
Word = Annotated[str, Field(max_length=200)]
SeatNumber = Annotated[int, Field(ge=0, lt=1000)]
TurnSeconds = Annotated[float, Field(ge=1, le=14 * 24 * 3600)]
Status = Literal["lobby", "playing", "over", "broken"]


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid", use_attribute_docstrings=True)


class Text(Model):
    """Something to read: a catalogue's key, and values that may be `Text`s or lists themselves."""

    key: str
    values: Data


class Failure(Model):
    error: Text
    problems: list[Text]
    """Every mistake of a file, the first of which is `error`."""
    text: str
    """The same in English."""
