"""Keeping one button of a dialog from losing what was typed for another."""

from collections.abc import Mapping

from engine.refusal import Refusal
from ui.forms.form import Form

# Scenes put their own fields beside the corrections, so every name there has this prefix.
FIX = "fix-"
STATE_FIELDS = tuple(FIX + name for name in ("state", "sign", "rounds", "skill"))
CORRECTIONS = {
    FIX + "amount": "Tap Lose or Heal to use this amount, or empty it.",
    **dict.fromkeys(STATE_FIELDS, "Tap Add state to use this state, or empty it."),
}


def unused(form: Form, *besides: str) -> dict[str, str]:
    """What has been typed and differs from what was shown, by field. Opening a fold is not typing."""
    return {
        name: typed
        for name, typed in form.typed.items()
        if typed.strip() != form.shown.get(name, "") and name not in besides and not form.is_looking(name)
    }


def require_used(form: Form, refusals: Mapping[str, str]) -> None:
    """Refuse to leave while one of these fields holds something."""
    waiting = unused(form)
    for name, message in refusals.items():
        if name in waiting:
            raise Refusal(message, name)
