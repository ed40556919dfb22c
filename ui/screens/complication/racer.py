"""One participant, out of turn: yielding, leaving, coming back, and corrections by hand."""

from htpy import Node, div

from engine.complication.corrections import CorrectRacer, EndComplication, Join, Leave, Yield
from engine.complication.race import Race, Racer, Standing
from ui.actions import does, plays
from ui.app import App
from ui.odds import slots
from ui.page import Dialog, Page, Primary
from ui.screens.complication.brief import detail_of
from ui.screens.party.correct import corrections, done
from ui.widgets.buttons import button_row, text_button
from ui.widgets.fields import field_row, number_field, select_field, tick_field
from ui.widgets.text import hint, named, part, term


def dialog(page: Page, who: int) -> Dialog:
    race, character = detail_of(page.view).race, page.view.roster[who]
    in_race = None if race.ending else part("In this complication", _in_race(page, race, race.racer(who)))
    return Dialog(
        character.label, [corrections(page, character), in_race], Primary("Done", does(finish, who=who))
    )


def _in_race(page: Page, race: Race, racer: Racer) -> Node:
    who = racer.who
    leave = text_button("Leave the scene", plays(Leave(who)), "quiet")
    if racer.standing is Standing.OUT:
        return button_row(leave)
    if racer.standing is not Standing.RACING:
        return button_row(text_button("Let back in, from 0", plays(Join((who,)))), leave)
    sides = [(place, side.name) for place, side in enumerate(race.course.sides)]
    give_up = div(".paired")[text_button("Yield", plays(Yield(who))), slots.beside(page.view, Yield(who))]
    return [
        hint(["Nobody can yield while it is ", term("forced"), "."]) if race.forced else None,
        button_row(None if race.forced else give_up, leave),
        field_row(
            number_field(page.form, "total", "Total", racer.total),
            select_field(page.form, "side", "Side", sides, racer.side),
            text_button("Correct", does(correct, who=who), data_enter=True),
        ),
    ]


def correct(app: App, who: int) -> None:
    app.play(CorrectRacer(who, app.form.number("total", "The total"), app.form.number("side", "The side")))


def finish(app: App, who: int) -> None:
    """Done keeps whatever was typed and not yet applied."""
    if "total" in app.form.typed or "side" in app.form.typed:
        correct(app, who)
    else:
        done(app)


def winners(page: Page) -> Dialog:
    race, roster = detail_of(page.view).race, page.view.roster
    ticks = {
        racer.who: tick_field(
            page.form, f"won{racer.who}", named(roster[racer.who].label), racer.who in race.winners, "chip"
        )
        for racer in race.racers
    }
    chosen = tuple(who for who in ticks if page.form.flag(f"won{who}"))
    return Dialog(
        "Who won?",
        div(".buttons")[list(ticks.values())],
        Primary("Correct it", plays(EndComplication(chosen))),
    )
