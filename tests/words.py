"""A check for messages that many tests share."""

import re

from gemtable.core.text import Message, catalogue


def assert_reads_well(message):
    """The message and those within it are in a catalogue, and leave no placeholder open."""
    assert message.key in catalogue(message.key.partition(".")[0]), message
    assert not re.search(r"\{\w+\}", message.render()), message
    for value in message.values.values():
        for item in value if isinstance(value, list | tuple) else [value]:
            if isinstance(item, Message):
                assert_reads_well(item)
