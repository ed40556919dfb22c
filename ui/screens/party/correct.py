"""The quick correction dialog, which any scene opens by tapping a character."""

from collections.abc import Callable
from functools import lru_cache, partial

from htpy import Node, button, div, li, span, ul
from markupsafe import Markup

from engine.character import DOWN, PENALTY_MARKS, Character, Mark, State
from engine.check import BONUS, PENALTY
from engine.ids import AbilityId, CharacterId
from engine.limits import HIGHEST_AMOUNT, HIGHEST_SCORE, within
from engine.party.corrections import AddState, Adjust, ClearState, SetBleeding, SetMark, SetOut, UseTalent
from engine.resource import Holding, Track
from engine.table.command import Command
from engine.table.settings import Games
from ui.forms.abilities import ability_name_field, names_known
from ui.forms.actions import edits
from ui.forms.fields import field_row, fold, number_field, select_field, text_field
from ui.forms.form import Form
from ui.forms.refusals import prefixed
from ui.page import Dialog, Page, Primary, Tap, routes
from ui.page.actions import does
from ui.screens.party.holdings import resource_list
from ui.screens.party.parts import behind_cover, shown_tracks, step_button
from ui.screens.party.unused import CORRECTIONS, FIX, STATE_FIELDS, require_used, unused
from ui.widgets import rendered
from ui.widgets.actions import Action, plays
from ui.widgets.buttons import icon_button, text_button
from ui.widgets.text import hint, named, part
from ui.widgets.tracks import gauge
from ui.words.wording import amount_words, counted

AMOUNTS_ON_SHOW = 12


def dialog(page: Page, who: CharacterId) -> Dialog:
    """One character's corrections."""
    character = page.view.roster[who]
    return Dialog(character.label, corrections(page, character), Primary("Done", does(done)))


def done(tap: Tap) -> None:
    """Close, unless something typed has not been used."""
    require_used(tap.form, CORRECTIONS)
    tap.close()


def open_sheet(tap: Tap, who: CharacterId) -> None:
    """Go to the sheet, unless something typed has not been used."""
    require_used(tap.form, CORRECTIONS)
    tap.go(routes.sheet, who=who)


def corrections(page: Page, character: Character) -> Node:
    """Harm, condition, states, talents and resources, for any dialog."""
    if character.is_masked:
        return behind_cover(page, character)
    form, games = page.form, page.view.settings.games
    resources = resource_list(page, character.id)
    return div(".stack", data_secret=character.is_hidden)[
        _harm(form, character, games),
        part("Condition", _condition(character, games)),
        part(
            "States",
            states(character),
            fold(form, FIX + "new", "Add a state", lambda: _new_state(form, character)),
        )
        if games.has_checks or character.states
        else None,
        part("Talents", talents(character)) if games.has_checks and character.sheet.talents else None,
        part("Resources", resources) if resources else None,
    ]


def amount_pad(sign: str, what: Callable[[int], str], most: int, action: Callable[[int], Action]) -> Node:
    """A key for each small amount. The last key is for `most`, however large."""
    amounts = [*range(1, min(most, AMOUNTS_ON_SHOW)), most]
    return div(class_=["pad", "pad-gain" if sign == "+" else "pad-loss"])[
        [
            button(action(amount), type="button", aria_label=f"{sign}{what(amount)}")[f"{sign}{amount}"]
            for amount in amounts
        ]
    ]


def _harm(form: Form, character: Character, games: Games) -> Node:
    tracks = shown_tracks(character, games)
    chosen = next((track for track in tracks if track == form.raw(FIX + "track")), Track.HITS)
    return [
        _pads(character, tuple(tracks), chosen),
        field_row(
            number_field(form, FIX + "amount", "Any amount"),
            text_button("Lose", does(adjust, character.id, chosen, sign=-1), data_enter=True),
            text_button("Heal", does(adjust, character.id, chosen, sign=1)),
            text_button("Open the sheet", does(open_sheet, who=character.id), "quiet", "scroll"),
        ),
    ]


@lru_cache(maxsize=32)
def _pads(character: Character, tracks: tuple[Track, ...], chosen: Track) -> Markup:
    holding, sheet = Holding(character.id, chosen.id), character.sheet
    missing = sheet.maximum(chosen) - character.points(chosen)
    words = partial(amount_words, name=chosen.value)
    tabs = [
        button(
            edits(Form.type, name=FIX + "track", value=track.value),
            type="button",
            aria_pressed=str(track is chosen).lower(),
        )[gauge(track.value, character.points(track), sheet.maximum(track))]
        for track in tracks
    ]
    return rendered(
        [
            div(".track-tabs", role="group", aria_label="Track")[tabs],
            amount_pad("−", words, AMOUNTS_ON_SHOW, lambda amount: does(shift, holding, -amount)),
            amount_pad("+", words, missing, lambda amount: does(shift, holding, amount)) if missing else None,
        ]
    )


def shift(tap: Tap, holding: Holding, amount: int) -> None:
    """Change a track. The dialog stays open if something has been typed into it."""
    tap.play(Adjust(holding, amount), stay=bool(unused(tap.form, FIX + "track")))


def adjust(tap: Tap, who: CharacterId, track: Track, sign: int) -> None:
    """Take the typed amount off a track, or put it back."""
    form = tap.form
    amount = form.number(FIX + "amount", "The amount")
    with prefixed(FIX):
        within(amount, 1, HIGHEST_AMOUNT, "The amount", "amount")
        tap.play(
            Adjust(Holding(who, track.id), sign * amount),
            stay=bool(unused(form, FIX + "track", FIX + "amount")),
        )
    form.clear(FIX + "amount")


def _switch(name: str, on: bool, command: Command) -> Node:
    action = plays(command, stay=True)
    return text_button(name, action, "switch", "tick" if on else "", aria_pressed=str(on).lower())


@lru_cache(maxsize=32)
def _condition(character: Character, games: Games) -> Markup:
    who, markers, down = character.id, character.bleeding, character.is_down
    hidden = {
        *(() if games.has_checks else PENALTY_MARKS),
        *(() if games.has_contests else (Mark.BLEEDING_TO_DEATH,)),
    }
    marks = [
        (mark, mark in character.marks) for mark in Mark if mark in character.marks or mark not in hidden
    ]
    bleeding = div(".counter")[
        step_button(
            "−", "One bleeding marker fewer", plays(SetBleeding(who, markers - 1), True), markers > 0
        ),
        span[f"bleeding {markers}"],
        step_button(
            "+",
            "One bleeding marker more",
            plays(SetBleeding(who, markers + 1), True),
            markers < HIGHEST_SCORE,
        ),
    ]
    return rendered(
        [
            div(".offers")[
                _switch("out", character.is_out, SetOut(who, not character.is_out)),
                [_switch(mark.value, on, SetMark(who, mark, not on)) for mark, on in marks],
                _switch("down", down, ClearState(who, DOWN.name) if down else AddState(who, DOWN))
                if games.has_checks
                else None,
                bleeding if games.has_checks or markers else None,
            ],
            why_out(character),
        ]
    )


def why_out(character: Character) -> Node:
    """What someone who is out needs in order to wake."""
    needs = {
        "wound": "three or more hits",
        "referee": "the referee’s word",
        **{track.value: f"some {track}" for track in Track},
    }
    wanted = [needs[cause] for cause in character.causes]
    wanted += [f"the {w.location} healed below {w.out_at} damage" for w in character.wounds if w.out_at]
    return (
        hint(f"To wake, needs {'; '.join(wanted)}.") if wanted and Mark.DEAD not in character.marks else None
    )


def _effect(character: Character, sign: int, skill: AbilityId) -> Node:
    checks = named(character.ability_name(skill)) if skill else "every check"
    return [{BONUS: "bonus", PENALTY: "penalty"}[sign], " on ", checks]


def states(character: Character) -> Node:
    """A character's states, each with a button that ends it."""

    def row(state: State) -> Node:
        lasts = "the next check" if state.once else counted(state.rounds, "round") if state.rounds else ""
        detail = [
            _effect(character, state.sign, state.skill) if state.sign else "no modifier",
            lasts and f", for {lasts}",
        ]
        return li[
            div(".ledger-text")[named(state.name), span(".hint")[detail]],
            icon_button("close", f"End {state.name}", plays(ClearState(character.id, state.name), stay=True)),
        ]

    return ul(".ledger")[[row(state) for state in character.states]] if character.states else None


def talents(character: Character) -> Node:
    """A character's talents, with a button to use each limited one."""
    rows = []
    for talent in character.sheet.talents:
        lasts = "always on" if talent.uses is None else f"{counted(talent.uses, 'use')} left"
        use = plays(UseTalent(character.id, talent.name), stay=True)
        rows.append(
            li[
                div(".ledger-text")[
                    named(talent.name),
                    span(".hint")[_effect(character, talent.sign, talent.skill), f", {lasts}"],
                ],
                text_button("Use", use, aria_label=f"Use {talent.name}") if talent.uses else None,
            ]
        )
    return ul(".ledger")[rows]


def _new_state(form: Form, character: Character) -> Node:
    signs = ((0, "No modifier"), (PENALTY, "Penalty"), (BONUS, "Bonus"))
    return field_row(
        text_field(form, FIX + "state", "State", placeholder="blinded"),
        select_field(form, FIX + "sign", "Modifier", signs),
        ability_name_field(form, FIX + "skill", "On skill", "", names_known([character]), placeholder="any"),
        number_field(form, FIX + "rounds", "Rounds", placeholder="no end"),
        text_button("Add state", does(add_state, who=character.id), glyph="plus", data_enter=True),
    )


def add_state(tap: Tap, who: CharacterId) -> None:
    """Add the state as typed."""
    form = tap.form
    rounds = form.optional_number(FIX + "rounds", "The length in rounds")
    skill = tap.view.roster[who].ability_called(form.text(FIX + "skill"))
    state = State(form.text(FIX + "state"), int(form.raw(FIX + "sign")), rounds, skill)
    with prefixed(FIX):
        tap.play(AddState(who, state), stay=True)
    form.clear(*STATE_FIELDS)
