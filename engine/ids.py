"""What things are referred to by. A name is only what is shown.

Characters, groups, stages, adventures and their scenes are numbered. Abilities, resources and written
opponents travel between campaigns in sheets and prepared scenes, so their id is text: the name that they
were first given.
"""

from collections.abc import Callable, Container, Iterable
from dataclasses import replace
from typing import NewType, Protocol, TypeVar

OwnerId = NewType("OwnerId", int)
CharacterId = NewType("CharacterId", OwnerId)
GroupId = NewType("GroupId", int)
SeatId = CharacterId | GroupId
StageId = NewType("StageId", int)
AdventureId = NewType("AdventureId", int)
SceneId = NewType("SceneId", int)
AbilityId = NewType("AbilityId", str)
ResourceId = NewType("ResourceId", str)
OpponentsId = NewType("OpponentsId", str)

# Between a name and its number, when one list has had two things of that name. Nobody can type it.
_NUMBERED = "\x1f"


class Named(Protocol):
    """Something with a name, and an id that is text."""

    @property
    def id(self) -> str:
        """What links to it hold, which a rename does not break."""

    @property
    def name(self) -> str:
        """What is shown."""


N = TypeVar("N", bound=Named)


def first_name(id: str) -> str:
    """What to call something that is referred to, but that nobody has."""
    return id.partition(_NUMBERED)[0]


def find(things: Iterable[N], id: str) -> N | None:
    """The one with this id, or else one that has since been given the name that the id was made from."""
    key, name, namesake = id.casefold(), first_name(id).casefold(), None
    for thing in things:
        if thing.id.casefold() == key:
            return thing
        if namesake is None and thing.name.casefold() == name:
            namesake = thing
    return namesake


def called(things: Iterable[N], name: str) -> N | None:
    """The one that has this name now."""
    return next((thing for thing in things if thing.name.casefold() == name.casefold()), None)


def with_id(thing: N, id: str) -> N:
    """The same thing under another id."""
    return replace(thing, id=id)  # type: ignore[type-var]


def numbered(id: str, name: str, taken: Container[str]) -> str:
    """The id, or if that is taken, one made from the name. Those `taken` have no case."""
    number = 1
    while id.casefold() in taken:
        number += 1
        id = f"{name}{_NUMBERED}{number}"
    return id


def with_own_ids(things: Iterable[N], first: Callable[[N], bool] = lambda _: True) -> tuple[N, ...]:
    """The same list, but of two with one id the later is given another. Those `first` count as earlier."""
    own = list(things)
    taken: set[str] = set()
    for place, thing in sorted(enumerate(own), key=lambda placed: not first(placed[1])):
        id = numbered(thing.id, thing.name, taken)
        taken.add(id.casefold())
        own[place] = thing if id == thing.id else with_id(thing, id)
    return tuple(own)


def was_renamed(thing: Named) -> bool:
    """Whether it goes by another name than the one that its id was made from."""
    return first_name(thing.id).casefold() != thing.name.casefold()
