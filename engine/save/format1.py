"""From format 1 to format 2. Each function takes JSON data of the one, and gives that of the other."""

from typing import Any

from engine.table import Table

_RENAMED = {"purse": "holding", "company": "participants", "sideshow": "side_roll"}


def _renamed(data: Any) -> Any:
    if isinstance(data, dict):
        return {_RENAMED.get(key, key): _renamed(item) for key, item in data.items()}
    return [_renamed(item) for item in data] if isinstance(data, list) else data


def table(data: Any) -> Any:
    """A whole table."""
    return _renamed(data)


def entry(data: Any) -> Any:
    """One entry of the journal."""
    return data


def plan(data: Any) -> Any:
    """A prepared scene."""
    return data


def hero(data: Any) -> Any:
    """A shared hero."""
    return data


def opponents(data: Any) -> Any:
    """Shared opponents."""
    return data


def finished(migrated: Table) -> Table:
    """What is left to do once a migrated table has been decoded."""
    return migrated
