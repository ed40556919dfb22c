"""Handlers that every screen shares."""

from typing import Any

from ui.app import App


def open_dialog(app: App, path: str, args: dict[str, Any]) -> None:
    app.open(path, **args)


def go(app: App, path: str, args: dict[str, Any]) -> None:
    app.go(path, **args)


def close(app: App) -> None:
    app.close()


def back(app: App) -> None:
    app.back()


def to_table(app: App) -> None:
    app.to_table()


def undo(app: App) -> None:
    app.undo()


def redo(app: App) -> None:
    app.redo()


def toggle_real_dice(app: App) -> None:
    app.by_hand = not app.by_hand


def set_field(app: App, name: str, value: str) -> None:
    app.type(name, value)


def add_row(app: App, name: str) -> None:
    app.form.add_row(name)


def remove_row(app: App, name: str, key: int) -> None:
    app.form.remove_row(name, key)
