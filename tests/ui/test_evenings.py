"""Preparing an adventure, running it, and reading of it afterwards."""

from random import Random

import pytest

from engine.adventure.evening import WriteInJournal
from engine.party.corrections import Adjust
from engine.play import Played, play
from engine.resource import Holding
from engine.save.record import Record
from engine.scenes.check.commands import Roll
from engine.scenes.check.scene import CheckPlan, Stakes
from engine.scenes.contest.payment import Pay, Spend
from engine.scenes.contest.plan import ContestPlan, SidePlan, Unit
from engine.scenes.contest.rolling import Roll as ContestRoll
from engine.scenes.contest.verdict import Reject
from engine.scenes.lifecycle import StartScene
from engine.scenes.story.scene import StoryPlan
from engine.table.journal import Entry
from engine.table.viewer import TABLET
from tests.support.contests import hero, scoring
from tests.support.meddling import meddle
from tests.support.pages import app_at, page_of, press_primary, reloaded
from tests.support.parties import Shown, app_with, fill, tap
from tests.support.saves import FakeDevice, autosave_on
from tests.support.tables import d6s
from ui.page import routes
from ui.screens.journal.chapters import LONGEST_PAUSE, evenings
from ui.screens.preparing.samples import evening_adventure, start_evening
from ui.storage.arrivals import exported, read_arrival

NOTES = "# The Mill\n\n## The ford\n> Cold *water*.\nA troll waits.\n\n## The wheel\n\n## The loft\n"


def with_notes(notes=NOTES):
    app = app_with(hero("Ada", arrows=20), hero("Brin"))
    app.device = FakeDevice()
    app.go(routes.library)
    tap(app, "New adventure")
    fill(app, {"written": notes})
    tap(app, "Make the adventure")
    return app


def titles(app):
    return [listed.plan.title for listed in app.table.adventures[0].order]


def test_pasted_notes_become_a_running_order_that_can_be_rearranged():
    app = with_notes()
    tap(app, "Move up scene 3, The loft", "More for scene 1, The ford", "Duplicate")
    assert titles(app) == ["The ford", "The ford (copy)", "The loft", "The wheel"]
    tap(app, "More for scene 2, The ford (copy)", "Skipped", "Play “The ford”")
    assert "Cold water." in Shown(app).text and "troll" not in app.html()
    press_primary(app)
    assert app.table.scene.title == "The loft"


@pytest.mark.parametrize("kind", ["Check", "Complication", "Encounter", "Contest"])
def test_a_story_is_turned_into_any_other_kind_and_keeps_its_words(kind):
    app = with_notes()
    tap(app, "More for scene 1, The ford", kind)
    fill(app, {"on-failure": "3"})
    tap(app, "Save")
    first = app.table.adventures[0].order[0]
    assert (first.plan.kind, first.plan.text, first.plan.notes) == (
        kind.lower(),
        "Cold *water*.",
        "A troll waits.",
    )
    assert first.failure == 3 and "failure → 3" in Shown(app).text


def test_every_scene_of_the_bundled_adventure_is_saved_unchanged():
    app = app_with()
    app.go(routes.library)
    tap(app, "Copy The Bell of Eel Hythe")
    adventure, step = app.table.bookmarks[0].id, app.autosave.step
    for listed in evening_adventure().order:
        app.go(routes.edit_scene, adventure, listed.plan.kind, listed.id)
        tap(app, "Save")
    tap(app, "Details and cast", "Save")
    assert app.autosave.step == step and app.form.error is None


def test_an_edit_of_a_scene_survives_a_reload():
    app = with_notes()
    app.go(routes.edit_scene, app.table.bookmarks[0].id, StoryPlan.kind, 2)
    fill(app, {"notes": "Half a thought"})
    again = reloaded(app)
    tap(again, "Save")
    assert again.table.adventures[0].order[1].plan.notes == "Half a thought"


def test_markdown_is_shown_safely():
    app = with_notes(
        "## A\n> So <script>x</script> [a](javascript:alert(1)) ![b](https://example.org/b.png) **c**\n## B"
    )
    press_primary(app)
    tags = {element.tag for element in page_of(app).elements}
    assert "strong" in tags and not tags & {"script", "a", "img"}


def test_an_adventure_is_shared_by_file_and_link_and_printed():
    app = app_with()
    app.device = FakeDevice()
    app.go(routes.library)
    tap(app, "Copy The Bell of Eel Hythe", "More", "Print")
    printed = app.device.printed[0]
    assert all(
        said in printed for said in ("The truth", "Threshold: 12", "The sexton", "eel spear", "Failure → 8")
    )
    tap(app, "More", "Share")
    link = page_of(app).having("readonly")[0].attrs["value"]
    tap(app, "Save as a file")
    for arrival in (link, app.device.files[0][1]):
        other = app_with()
        other.guard(lambda other=other, arrival=arrival: other.call(routes.receive_import, arrival, "It"))
        tap(other, "Add to the library")
        assert other.table.adventures == (evening_adventure(),)


def test_the_library_is_searched_into_the_notes_of_its_adventures():
    app = with_notes()
    app.go(routes.library)
    fill(app, {"find": "TROLL"})
    shown = Shown(app)
    assert "Edit The ford, in The Mill" in shown.buttons and "Rooftop chase" not in shown.text
    fill(app, {"find": "qqq"})
    assert "Nothing in the library has “qqq”" in Shown(app).text


def test_the_first_screen_offers_the_adventure_first_and_later_shows_where_play_stopped():
    assert [e.attrs["data-sample"] for e in page_of(app_at()).having("data-sample")][:2] == [
        "evening",
        "chase",
    ]
    app = with_notes()
    app.to_table()
    assert not page_of(app).having("data-sample")
    press_primary(app)
    press_primary(app)
    tap(app, "Menu", "Clear the table", "Clear the table")
    assert "Play stopped after “The ford”" in Shown(app).text and "The loft" not in app.html()
    assert "The loft" in tap(app, "Referee: show the prepared scenes").text
    press_primary(app)
    assert app.table.scene.title == "The wheel"


@pytest.mark.slow
def test_the_bundled_adventure_plays_to_its_recap_on_the_primary_button():
    app = app_at()
    for _ in range(500):
        if app.at_table:
            press_primary(app)
            assert app.form.error is None
    assert app.table.bookmarks[0].done and "The moot in the net loft: a " in Shown(app).text


OUTLINE = """1. Market -> Rooftops, alley
2. Rooftops: -loose tiles > Bridge

3. Alley: +shadows, Subterfuge
4. Bridge: −the crowd → Barge, Market
5. Barge: Ends, needs 12"""


def in_the_editor(outline):
    app = app_with(hero("Ada"), odds=False)
    app.go(routes.library)
    tap(app, "New complication", "Stages")
    fill(app, {"outline": outline})
    return app


def test_a_route_is_written_in_a_few_lines():
    app = in_the_editor(OUTLINE)
    assert "Make these stages” to use this route" in tap(app, "Save").text
    tap(app, "Make these stages", "Save")
    stages = app.table.library.scenes[0].course.stages
    assert [stage.exits for stage in stages] == [(1, 2), (3,), (3,), (4, 0), ()]
    assert [[m.sign for m in stage.modifiers] for stage in stages] == [[], [-1], [1], [-1], []]
    assert (stages[2].approaches[0].skill, stages[4].ends, stages[4].least_total) == ("subterfuge", True, 12)


@pytest.mark.parametrize(
    ("outline", "cause"),
    [
        ("A > B", "no line starts"),
        ("A\na", "Two lines"),
        ("A: mud", "Put - before"),
        (": -mud", "name of a stage"),
        ("", "a line for each"),
    ],
)
def test_a_route_that_cannot_be_read_is_refused_and_kept(outline, cause):
    app = in_the_editor(outline)
    assert cause in tap(app, "Make these stages").text and app.form.raw("outline") == outline


def test_a_clock_is_made_from_the_menu_and_filled_by_taps():
    app = app_with(hero("Ada"))
    app.play(StartScene(StoryPlan(title="Camp")))
    tap(app, "Menu", "New clock")
    fill(app, {"name": "Dawn", "maximum": "2", "when_full": "The ghosts leave"})
    shown = tap(app, "Set the clock", "Dawn 0 of 2", "Dawn 1 of 2")
    assert "Dawn Full. The ghosts leave" in shown.buttons
    tap(app, "Change the clock Dawn")
    fill(app, {"filled": "1", "name": "Noon"})
    assert "Noon 1 of 2" in tap(app, "Set the clock").buttons


def played(app, command, dice):
    app.autosave.record(play(app.table, command, TABLET, dice))


def an_evening():
    app = app_with(hero("Ada", arrows=20), hero("Brin"))
    app.device = FakeDevice()
    app.play(StartScene(CheckPlan(title="The ledge", stakes=Stakes("Across it is")), (1,)))
    played(app, Roll(), d6s(3))
    app.play(
        StartScene(
            ContestPlan(
                title="The stag",
                sides=(SidePlan(abilities=("Bow",)), SidePlan(resistance=60)),
                units=(Unit("arrows"),),
            ),
            (1,),
        )
    )
    played(app, ContestRoll(), scoring(-1, 1))
    app.play(Reject(0))
    played(app, Pay((Spend(Holding(1, "arrows"), 1),), 1, "Shoots *again*"), [3, 1])
    app.play(WriteInJournal("The stag had a collar"))
    app.play(WriteInJournal("It is the duke", private=True))
    return app


def test_the_journal_folds_each_scene_to_its_outcome_and_is_searched():
    app = an_evening()
    app.go(routes.journal)
    text = Shown(app).text
    assert "The ledge Success" in text and "Across it is" in text and "Rolled 1+1+1" not in text
    assert "collar" in text and "duke" not in text
    assert "Rolled 1+1+1" in tap(app, next(n for n in Shown(app).buttons if n.startswith("The ledge"))).text
    fill(app, {"find": "ada ROLLED 1+1"})
    assert "Rolled 1+1+1" in Shown(app).text and "collar" not in Shown(app).text
    fill(app, {"find": "duke"})
    assert "No step here has" in Shown(app).text
    assert "It is the duke" in tap(app, "Referee: show secrets").text


def test_the_recap_tells_the_evening_and_opens_the_next_as_last_time():
    app = an_evening()
    tap(app, "Menu", "End the evening", "Print")
    markdown = next(e.text for e in page_of(app).elements if e.tag == "textarea")
    for said in (
        "- The ledge: a success. Across it is.",
        "- The stag: unfinished.",
        "- Best: Ada rolled 3 on agility",
        "- Worst: Ada rolled 90 on Bow 60%, a fumble, in “The stag”.",
        "- Ada paid 1 arrow and 1 wound: “Shoots \\*again\\*”",
        "- Ada took 3 damage to the ",
        "- The stag had a collar.",
    ):
        assert said in markdown
    assert "duke" not in markdown + app.device.printed[0] and "Shoots *again*" in app.device.printed[0]
    again = reloaded(app)
    again.to_table()
    again.play(Adjust(Holding(1, "arrows"), 1))
    assert "Last time" in Shown(again).text and "The ledge: a success" in Shown(again).text
    press_primary(again)
    assert "Last time" not in Shown(again).text
    text = tap(again, "Menu", "End the evening").text
    assert "The stag" in text and "The ledge" not in text


def test_a_long_pause_starts_another_evening():
    records = [Record(n, at, (Entry("step"),)) for n, at in enumerate((10, 20, 21 + LONGEST_PAUSE), 1)]
    assert [evening.at for evening in evenings(records)] == [10, 21 + LONGEST_PAUSE]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
def test_no_tap_in_an_adventure_breaks_the_page_or_the_save(seed):
    random, app = Random(seed), app_with(odds=False)
    app.device = FakeDevice()
    app.device.copy = app.device.print_page = lambda *_: None
    app.covers.set_referee_only(seed == 1)
    start_evening(app)
    for _ in range(200):
        if random.random() < 0.12:
            adventure = app.table.bookmarks[0].id if app.table.bookmarks else 0
            random.choice(
                [
                    app.to_table,
                    lambda: app.open(routes.roll),
                    lambda: app.go(routes.journal),
                    lambda adventure=adventure: app.go(routes.running_order, adventure),
                    lambda: app.guard(lambda: app.call(routes.end_evening)),
                ]
            )()
        meddle(app, random)
    assert app.autosave.step > 20
    assert read_arrival(autosave_on(), exported(app.autosave.campaign)).table == app.table


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_file_of_notes_is_known_by_the_usual_import(encoding):
    app = app_with()
    notes = NOTES.replace("ford", "café").replace("\n", "\r\n").encode(encoding)
    app.guard(lambda: app.call(routes.receive_import, notes, "mill.md"))
    tap(app, "Make the adventure")
    assert titles(app) == ["The café", "The wheel", "The loft"]


def test_any_kind_of_scene_is_improvised_during_a_story_which_then_comes_back():
    app = with_notes()
    press_primary(app)
    tap(app, "Menu", "New complication", "Deal the cards", "Menu", "Clear the table", "Clear the table")
    press_primary(app)
    assert app.table.scene.title == "The ford"


def test_an_imported_journal_with_odd_facts_still_gives_a_journal_and_a_recap():
    app = app_with(hero("Ada"))
    odd = {"scene": 1, "title": 2, "opponents": 3, "who": "Ada", "amount": "x", "what": 4, "left": "y"}
    app.autosave.record(
        Played(app.table, tuple(Entry(kind, odd) for kind in ("scene-started", "loss", "wound")))
    )
    assert "Nothing was played" in tap(app, "Menu", "End the evening").text
    app.go(routes.journal)
    assert "Newest first" in Shown(app).text
