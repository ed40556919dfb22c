"""Saying how a spreadsheet is laid out, and what its columns hold."""

from htpy import Node, div

from engine.save.fault import brief
from engine.sheets.pasted import Layout, Pasted
from engine.sheets.reading import Part
from engine.sheets.spreadsheet.cells import Column
from engine.sheets.spreadsheet.read import Spreadsheet, heading_at
from ui.forms.fields import field_row, fold, select_field, tick_field
from ui.forms.form import Form
from ui.screens.pasting.preview import PARTS
from ui.screens.pasting.reading import LAYOUT, LEAVE_OUT, NAMES, key_for
from ui.widgets.text import hint, named
from ui.words.wording import capital, isolated

MOST_COLUMNS = 80
_OF_COLUMNS = [(part, title) for part, title in PARTS if part not in (Part.NAME, Part.NOT_UNDERSTOOD)]


def layout_field(form: Form) -> Node:
    """For text that was taken for the wrong kind of thing."""
    ways = [("", "However it looks"), *((layout, capital(layout)) for layout in Layout)]
    return select_field(form, LAYOUT, "Read it as", ways)


def column_fields(form: Form, pasted: Pasted) -> Node:
    """Whatever is in doubt, and then the rest one level down."""
    sheets = pasted.spreadsheets
    columns = list({column.heading: column for sheet in sheets for column in sheet.columns}.values())
    columns = columns[:MOST_COLUMNS]
    asked = [c for c in columns if c.doubt or f"column.{key_for(c.heading)}" in form.typed]
    unsure = bool(sheets) and (sheets[0].table.unsure or NAMES in form.typed)
    worksheets = [
        tick_field(form, f"worksheet.{key_for(title)}", f"Read the worksheet “{isolated(title)}” too")
        for title in pasted.doubtful
    ]

    def rest() -> Node:
        names = _names(form, sheets[0]) if sheets and not unsure else None
        return field_row(layout_field(form), names, [_column(form, c) for c in columns if c not in asked])

    doubts = [_names(form, sheets[0]) if unsure else None, [_column(form, column) for column in asked]]
    return [
        worksheets,
        div(".doubt")[hint("Check these columns:"), field_row(doubts)] if unsure or asked else None,
        fold(form, "columns", "Columns and layout" if sheets else "Read it another way", rest),
    ]


def _names(form: Form, sheet: Spreadsheet) -> Node:
    table = sheet.table
    headings = dict.fromkeys(heading_at(table, at) for at in range(min(len(table.top.cells), MOST_COLUMNS)))
    options = [(heading, brief(heading)) for heading in headings]
    usual = form.shown.get(NAMES) if NAMES in form.typed else heading_at(table, table.name)
    return select_field(form, NAMES, "The names are under", options, usual)


def _column(form: Form, column: Column) -> Node:
    name = f"column.{key_for(column.heading)}"
    # Once it is chosen the column is read that way, and the default would no longer show it as an edit.
    usual = form.shown.get(name, Part.NOTE) if name in form.typed else column.part or LEAVE_OUT
    return select_field(form, name, named(brief(column.heading)), _OF_COLUMNS, usual, column.doubt)
