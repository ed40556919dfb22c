"""Open families of values (tasks, plans, scenes, consequences) that are stored under a written tag."""

from typing import ClassVar

BY_TAG: dict[str, type["Tagged"]] = {}


class Tagged:
    """Written as `class Attempt(Task, tag="complication.Attempt")`. No rename or move may change a tag.

    A class that gives none only names a family, and can be neither stored nor read.
    """

    tag: ClassVar[str] = ""

    def __init_subclass__(cls, tag: str = "") -> None:
        cls.tag = tag
        if tag and BY_TAG.setdefault(tag, cls) is not cls:
            raise TypeError(f"The tag {tag} is taken.")
