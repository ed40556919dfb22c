"""How the engine says no."""


class Refusal(ValueError):
    """A reason that a player can understand. `field` names the entry at fault, if there is one."""

    def __init__(self, message: str, field: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.field = field
