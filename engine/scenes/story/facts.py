"""What the journal can say of a story scene."""

from engine.table.journal import Fact


class PathTaken(Fact, tag="path-taken"):
    text: str
