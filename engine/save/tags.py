"""Finding the class behind a stored tag. Each kind of scene is imported when one of its tags is first met."""

from engine.tagged import BY_TAG, Tagged


def _shared() -> object:
    from engine.combat import defence
    from engine.party import corrections, costs, experience, tray, wounds
    from engine.reflex import turns

    return defence, corrections, costs, experience, tray, wounds, turns


def _check() -> object:
    from engine.scenes.check import rules

    return rules


def _complication() -> object:
    from engine.scenes.complication import choosing, rules, together

    return choosing, rules, together


def _encounter() -> object:
    from engine.scenes.encounter import rules

    return rules


def _contest() -> object:
    from engine.scenes.contest import replenish, rules

    return replenish, rules


def _rolls() -> object:
    from engine.scenes.rolls import ability, plain

    return ability, plain


def _story() -> object:
    from engine.scenes.story import scene

    return scene


# A tag's first word only says where to look first, so a class may move anywhere among these.
_IMPORTS = {
    "party": _shared,
    "check": _check,
    "complication": _complication,
    "encounter": _encounter,
    "contest": _contest,
    "story": _story,
    "rolls": _rolls,
}


def tagged(tag: str) -> type[Tagged] | None:
    """The class that is stored under this tag, if there is one."""
    for load in (_IMPORTS.get(tag.partition(".")[0], _shared), *_IMPORTS.values()):
        if tag in BY_TAG:
            break
        load()
    return BY_TAG.get(tag)
