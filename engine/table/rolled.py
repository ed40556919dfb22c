"""What the table keeps of a roll that was made beside the scene."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from engine.tagged import Tagged

if TYPE_CHECKING:
    from engine.table.table import Table
    from engine.table.viewer import Viewer


class Rolled(Tagged):
    """One of the latest rolls, which lie in the table's `tray`. Each has a higher `number` than the last."""

    number: int

    @abstractmethod
    def seen_by(self, table: "Table", viewer: "Viewer") -> object:
        """The roll for one viewer, built from allowed fields."""

    @abstractmethod
    def validate(self) -> None:
        """Refuse a stored roll that makes no sense."""
