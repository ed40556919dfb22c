"""Who can see one device, and what has been uncovered on it. Only the first outlasts a reload."""

from ui.page.sources import Notes

NOTE, REFEREE_ONLY = "seen-by", "referee"


class Covers:
    """`lifted` names the secrets that are held open, and `at_work` uncovers the referee's own screens.

    While the referee is `looking`, a shared screen shows all that the referee's own would.
    """

    def __init__(self, notes: Notes | None) -> None:
        self._notes = notes
        self.referee_only = notes is not None and notes.recall(NOTE) == REFEREE_ONLY
        self.lifted: set[str] = set()
        self.at_work = self.looking = False

    def set_referee_only(self, referee_only: bool) -> None:
        """Say who can see this device. A seat has no say in it."""
        if self._notes is not None and referee_only != self.referee_only:
            self.referee_only = referee_only
            self._notes.remember(NOTE, REFEREE_ONLY if referee_only else "everyone")
            self.cover_all()

    def cover_all(self) -> None:
        """Cover everything that was uncovered."""
        self.lifted.clear()
        self.at_work = self.looking = False

    @property
    def held_open(self) -> bool:
        """Whether a secret is on show that is soon to be covered again."""
        return bool(self.lifted) or self.looking
