"""Screens, handlers and kinds of scene are named in ways that are checked."""

import inspect
import json
import re
from typing import NewType

import pytest
from mypy import api

from engine.resource import Holding, Track
from tests.support.pages import app_at
from ui.page import routes
from ui.page.actions import does
from ui.page.route import Route
from ui.shell.bindings import function_of

ROUTES = [route for route in vars(routes).values() if isinstance(route, Route)]
Id = NewType("Id", int)

# Each line that ends with an error's code must give that error, and no other line may give any.
PLANTED = """
from typing import Any

from engine.ids import CharacterId, OwnerId
from engine.table.scene import Kind
from ui.forms.drafts import Draft
from ui.page import Page, Screen, routes
from ui.page.actions import does, goes, opens
from ui.screens.check import CheckUI
from ui.screens.kinds.lookup import KindUI, ui_of
from ui.screens.party import correct, sheet

ADA = CharacterId(OwnerId(1))
goes(routes.sheet, who=ADA)
opens(correct.dialog, who=ADA)
does(correct.add_state, who=ADA)
routes.sheet.bind(sheet.screen)
whole: KindUI[Any] = CheckUI()

goes(routes.sheets, who=ADA)  # attr-defined
goes(routes.sheet, whom=ADA)  # call-arg
goes(routes.sheet)  # call-arg
opens(routes.correct_character, who="Ada")  # arg-type
opens(routes.sheet, who=ADA)  # arg-type
does(correct.add_state, who="Ada")  # arg-type
does(correct.dialog, who=ADA)  # arg-type
routes.party.bind(sheet.screen)  # arg-type
does(correct.add_state, who=1)  # arg-type
ui_of("check")  # arg-type


class NoEditor:
    glyph = suits = ""
    new_scene, screen, blank, read = CheckUI.new_scene, CheckUI.screen, CheckUI.blank, CheckUI.read


partial: KindUI[Any] = NoEditor()  # assignment


def draft(page: Page) -> None:
    Draft[int]().put(page.form, "seven")  # arg-type
"""


def test_each_planted_mistake_fails_mypy(request, monkeypatch):
    monkeypatch.chdir(request.config.rootpath)
    report, _, _ = api.run(["--command", PLANTED, "--config-file", "", "--strict", "--follow-imports=silent"])
    found = {
        (int(line), code)
        for line, code in re.findall(r":(\d+): error: .*\[([\w-]+)\]$", report, re.MULTILINE)
    }
    lines = enumerate(PLANTED.splitlines(), 1)
    assert found == {(number, line.partition("  # ")[2]) for number, line in lines if "  # " in line}, report


@pytest.mark.parametrize("route", ROUTES, ids=lambda route: route.name)
def test_a_route_is_bound_to_a_function_with_its_very_parameters(route):
    function = function_of(route)
    assert function is not route
    _, *parameters = inspect.signature(function).parameters.values()
    assert parameters == list(inspect.signature(route.signature).parameters.values())


def test_nothing_in_the_ui_is_imported_by_a_string(request):
    by_name = re.compile(r"""import_module|__import__|["']ui\.\w""")
    files = list((request.config.rootpath / "ui").rglob("*.py"))
    files = [file for file in files if file.name != "precompiled.py"]  # It names packages, and imports none.
    assert files and not [file.name for file in files if by_name.search(file.read_text(encoding="utf-8"))]


def keep(tap, holding: Holding, track: Track | None, who: Id = Id(0)):
    tap.received = holding, track, who


def test_arguments_travel_as_json_and_arrive_as_their_types():
    app, action = app_at(), does(keep, Holding(3, "silver"), Track.GRIT, who=Id(7))
    assert json.loads(action["data-args"])["track"] == "grit"
    app.tap(action)
    assert app.received == (Holding(3, "silver"), Track.GRIT, 7) and app.received[1] is Track.GRIT


def test_a_function_with_no_name_of_its_own_cannot_be_a_handler():
    with pytest.raises(TypeError, match="no name"):
        does(lambda tap: None)
