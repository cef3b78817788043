"""Magpie's one component is its die."""

from gemtable.core.fields import Field
from gemtable.core.text import Message


def read(root: Field) -> list[int]:
    """The gems on each face; 0 is the cat."""
    faces = [face.integer(0, 9) for face in root["die"].items(2, 20)]
    root.raise_problems()
    if 0 not in faces:
        root["die"].report(Message("magpie.no_cat"))
    return faces
