"""Whether a table of the right types also makes sense, and can be played on."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import fields, replace

from engine.adventure.validity import validate_adventure, validate_bookmarks
from engine.character import Character
from engine.limits import HIGHEST_AMOUNT, HIGHEST_SCORE, LONGEST_TEXT, MOST_CHARACTERS, short_enough, within
from engine.play import choices, play, view_of
from engine.refusal import Refusal
from engine.resource import Track, validate_resources
from engine.save.fault import Fault, at
from engine.save.values import validate_values
from engine.scenes.lifecycle import MOST_PAUSED, validate_plan
from engine.table import Table
from engine.table.command import DiceWanted, Question, Task
from engine.table.roster import Roster
from engine.table.scene import ASIDES, Scene
from engine.table.viewer import REFEREE, TABLET

# Play joins texts, as in “supported by” and a name, so there one may be longer than any that was typed.
LONGEST_MADE_TEXT = 3 * LONGEST_TEXT
MADE_IN_PLAY = ("scene", "agenda", "paused", "tray")
CHOICES_TRIED = 12


def validate_table(table: Table) -> None:
    """Raises a `Fault` whose place is within the table."""
    with at("roster"):
        _validate_roster(table.roster, table.last_id)
    for name in (field.name for field in fields(table) if field.name != "roster"):
        validate_values(
            getattr(table, name), name, LONGEST_MADE_TEXT if name in MADE_IN_PLAY else LONGEST_TEXT
        )
    with at("last_id"):
        within(table.last_id, 0, HIGHEST_AMOUNT, "The last id")
    with at("chance.counters"):
        for count in table.chance.counters.values():
            within(count, 0, HIGHEST_AMOUNT, "A count of draws")
    for index, plan in enumerate(table.library.scenes):
        with sense_at(f"library.scenes[{index}]"):
            validate_plan(plan)
    for index, adventure in enumerate(table.adventures):
        with sense_at(f"adventures[{index}]"):
            validate_adventure(adventure)
    with sense_at("bookmarks"):
        validate_bookmarks(table)
    for index, roll in enumerate(table.tray):
        with sense_at(f"tray[{index}]"):
            roll.validate()
    _validate_scenes(table)
    with sense_at("agenda[0]" if table.agenda else "scene"):
        _try_playing(table)


@contextmanager
def sense_at(place: str) -> Iterator[None]:
    """The rules trust their data, so data that they trip over is at fault."""
    with at(place):
        try:
            yield
        except (LookupError, ArithmeticError, TypeError, AttributeError, StopIteration, ValueError) as error:
            if isinstance(error, Refusal):
                raise
            raise Refusal("Its parts do not fit together, so play could not go on from it.") from error


def _once_each(values: Iterable[Hashable], what: str) -> None:
    for value, count in Counter(values).items():
        if count > 1:
            raise Refusal(f"{what} {value} is listed {count} times.")


def _validate_roster(roster: Roster, last_id: int) -> None:
    if len(roster.characters) > MOST_CHARACTERS:
        cause = f"There are {len(roster.characters):,} heroes and opponents; the most is {MOST_CHARACTERS}."
        raise Fault(cause, "characters")
    _once_each([c.id for c in roster.characters] + [group.id for group in roster.groups], "The id")
    for index, character in enumerate(roster.characters):
        with at(f"characters[{index}]"):
            validate_values(character, "")
            _validate_character(character, roster, last_id)
    manned = {character.group for character in roster.characters}
    for index, group in enumerate(roster.groups):
        with at(f"groups[{index}]"):
            within(group.id, 1, last_id, "An id")
            # The second group of a name has a number added to it.
            short_enough(group.name.rstrip("0123456789() "), "The name")
            validate_values(group, "", LONGEST_MADE_TEXT)
            if not group.name.strip():
                raise Refusal("A group needs a name.")
            if group.id not in manned:
                raise Refusal("This group has no members.")
    for name in ("shared", "temporary"):
        with at(name):
            validate_resources(getattr(roster, name))


def _validate_character(character: Character, roster: Roster, last_id: int) -> None:
    with at("id"):
        within(character.id, 1, last_id, "An id")
    for track in Track:
        with at(track):
            within(character.points(track), 0, character.sheet.maximum(track), track.capitalize())
    if character.number is not None:
        within(character.number, 1, HIGHEST_AMOUNT, "The number after a name")
    if character.group is not None and all(group.id != character.group for group in roster.groups):
        raise Fault(f"There is no group with the id {character.group}.", "group")
    if (leader := character.follows) is not None:
        if leader not in roster:
            raise Fault(f"There is no hero with the id {leader}.", "follows")
        if not (character.is_hero and roster[leader].is_hero) or roster[leader].follows is not None:
            raise Fault("A hero can follow only another hero who holds a hand.", "follows")
    with at("resources"):
        validate_resources(character.resources)
    within(character.bleeding, 0, HIGHEST_SCORE, "Bleeding markers")
    _once_each(character.marks, "The mark")
    _once_each(character.causes, "The cause")
    with at("wounds"):
        _once_each((wound.location for wound in character.wounds), "The")
        for wound in character.wounds:
            within(wound.damage, 0, 2 * HIGHEST_AMOUNT, "The damage")
            within(wound.out_at or 0, 0, 2 * HIGHEST_AMOUNT, "The damage that puts someone out")


def _validate_scenes(table: Table) -> None:
    with at("paused"):
        within(len(table.paused), 0, MOST_PAUSED, "The number of paused scenes")
    scenes = [paused.scene for paused in table.paused]
    if scenes and table.scene is None:
        raise Fault("A scene is paused, but nothing has interrupted it.", "paused")
    for index, paused in enumerate(table.paused):
        resumed = replace(table, scene=paused.scene, agenda=paused.agenda, paused=table.paused[:index])
        with at(f"paused[{index}]"):
            _validate_scene(resumed, paused.scene)
            _validate_agenda(resumed, paused.agenda)
            with sense_at("scene"):
                _try_playing(resumed)
    if table.scene is not None:
        scenes.append(table.scene)
        _validate_scene(table, table.scene)
    if any(scene.kind not in ASIDES for scene in scenes[1:]):
        raise Fault("Only a check or a contest can interrupt another scene.", "paused")
    if table.reflex is not None and not scenes:
        raise Fault("There are cards on the table, but no scene.", "reflex")
    _validate_agenda(table, table.agenda)


def _validate_scene(table: Table, scene: Scene) -> None:
    with sense_at("scene"):
        short_enough(scene.title, "The title")
        short_enough(scene.text, "The text to read aloud")
        short_enough(scene.notes, "The notes")
        short_enough(scene.risk, "The hidden risk")
        for who in scene.cast:
            if who not in table.roster:
                raise Refusal(f"It refers to the id {who}, which no character has.")
        scene.rules.validate_scene(table)


def _validate_agenda(table: Table, agenda: tuple[Task, ...]) -> None:
    """Tasks further back may rightly refer to someone who has left: they lapse when their turn comes."""
    if not agenda:
        return
    with sense_at("agenda[0]"):
        head = agenda[0]
        if not isinstance(head, Question | DiceWanted):
            raise Refusal("Only a question or a roll can be waiting.")
        if isinstance(head, DiceWanted) and head.call.who and head.call.who not in table.roster:
            raise Refusal(f"It refers to the id {head.call.who}, which no character has.")


def _try_playing(table: Table) -> None:
    view_of(table, TABLET)
    view_of(table, REFEREE)
    offered = choices(table, TABLET)
    if not offered and (table.scene or table.agenda):
        raise Refusal("Nobody could do anything in it.")
    for command in offered[:CHOICES_TRIED]:
        with suppress(Refusal):
            view_of(play(table, command, TABLET).table, REFEREE)
