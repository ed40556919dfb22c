"""An adventure's cast: opponents who are written once, and whom its scenes use by id."""

from collections.abc import Sequence
from dataclasses import replace

from engine.ids import OpponentsId, numbered
from engine.reflex.scene import ReflexPlan
from engine.table.adventure import Adventure, AdventureScene, Appearance
from engine.table.roster import Opponents
from engine.table.scene import Plan


def _in_place_of(new: Opponents, old: Opponents) -> Opponents:
    """How many there are, and on which side, is for each scene to say."""
    return replace(new, id=old.id, count=old.count, side=old.side)


def _alike(one: Opponents, other: Opponents) -> bool:
    return _in_place_of(one, other) == other


def enlisted(cast: Sequence[Opponents], new: Opponents) -> tuple[tuple[Opponents, ...], OpponentsId]:
    """The cast with these opponents in it, unless they are already, and their id there."""
    if same := next((some for some in cast if _alike(new, some)), None):
        return tuple(cast), same.id
    own = OpponentsId(numbered(new.id, new.title, {some.id.casefold() for some in cast}))
    return (*cast, replace(new, id=own, side=1)), own


def recast(adventure: Adventure, cast: tuple[Opponents, ...]) -> Adventure:
    """With this cast. Those who have gone leave every scene, and an edit reaches reinforcements too."""
    now = {some.id: some for some in cast}
    edits = [(old, now[old.id]) for old in adventure.opponents if now.get(old.id, old) != old]

    def following(listed: AdventureScene) -> AdventureScene:
        staying = tuple(some for some in listed.cast if some.who in now)
        changed = replace(listed, cast=staying, plan=_reinforced(listed.plan, edits))
        return listed if changed == listed else changed

    return replace(adventure, opponents=cast, order=tuple(map(following, adventure.order)))


def _reinforced(plan: Plan, edits: Sequence[tuple[Opponents, Opponents]]) -> Plan:
    if not (edits and isinstance(plan, ReflexPlan)):
        return plan

    def edited(some: Opponents) -> Opponents:
        return next((_in_place_of(new, some) for old, new in edits if _alike(old, some)), some)

    conditions = (replace(c, reinforcements=tuple(map(edited, c.reinforcements))) for c in plan.conditions)
    return replace(plan, conditions=tuple(conditions))


def with_scene(adventure: Adventure, listed: AdventureScene, place: int) -> Adventure:
    """With this scene in place of the one that has its id, or else added at `place`.

    Its plan's opponents go into the cast. Changing those that it had already changes them for every scene.
    """
    old = adventure.find(listed.id)
    had = {some.who for some in old.cast} if old else set()
    cast, appearing = adventure.opponents, []
    for some in listed.plan.opponents:
        who = some.id
        if who in had:
            had.remove(who)
            cast = tuple(_in_place_of(some, other) if other.id == who else other for other in cast)
        else:
            cast, who = enlisted(cast, some)
        appearing.append(Appearance(who, some.count, some.side))
    listed = replace(listed, plan=replace(listed.plan, opponents=()), cast=tuple(appearing))
    order = list(adventure.order)
    if old:
        order[adventure.place(old.id)] = listed
    else:
        order.insert(place, listed)
    return recast(replace(adventure, order=tuple(order)), cast)
