"""The campaign as a value, and what commands and kinds of scene are made of."""

from engine.table.table import Library, Table, new_table

__all__ = ["Library", "Table", "new_table"]
