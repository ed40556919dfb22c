"""A hero with something in every part of her sheet, and an app to try the party's screens in."""

import json
from html.parser import HTMLParser

from engine.character import Ability, Attack, Effect, Location, Plate, Range, Sheet, Skill, Spell, Talent
from engine.party.characters import AddGroup, AddHeroes
from engine.party.corrections import ChangeSettings
from engine.resource import Resource, ResourceKind
from engine.table.roster import Hero, Opponents
from engine.table.settings import Settings
from tests.support.pages import Tablet
from ui.storage.autosave import Autosave
from ui.storage.store import MemoryStore

VASANA = Hero(
    Sheet(
        "Vasana",
        13,
        10,
        12,
        max_hits=15,
        skills=(Skill("sailing", 11), Skill("Agility", 12), Skill("combat", 13)),
        abilities=(Ability("Bargain", 65), Ability("Air rune", 135)),
        spells=(Spell("Bladesharp", 2), Spell("Lightning", 1, ResourceKind.RUNE)),
        attacks=(Attack("Javelin", "combat", Range.SHORT, 4, Effect.HITS, Effect.BLEEDING),),
        talents=(Talent("Sure-footed", "agility"), Talent("Battle cry", uses=2)),
        armour=1,
        plates=(Plate(Location.HEAD, 3), Plate(Location.RIGHT_ARM, 2)),
    ),
    (Resource("silver", 250, ability="Bargain"), Resource("magic points", 9, 12, ResourceKind.MAGIC)),
)


def app_with(*cast, **settings):
    app = Tablet(Autosave(MemoryStore(), lambda: "test", lambda: 0))
    app.play(ChangeSettings(Settings(**settings)))
    for member in cast:
        app.play(AddGroup(member) if isinstance(member, Opponents) else AddHeroes((member,)))
    return app


class Shown(HTMLParser):
    """The page's text, its fields by name, and each live button's attributes by the button's name."""

    def __init__(self, app):
        super().__init__()
        self.text, self.fields, self.buttons, self._button = "", {}, {}, None
        self.feed(str.__str__(app.html()))  # As plain text: Markup would escape what is joined to it.

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "button":
            self._button = attrs, len(self.text)
        elif tag in ("input", "select", "textarea"):
            self.fields[attrs.get("name")] = attrs

    def handle_data(self, data):
        self.text += data

    def handle_endtag(self, tag):
        if tag == "button" and "disabled" not in (attrs := self._button[0]):
            self.buttons[attrs.get("aria-label") or self.text[self._button[1] :]] = attrs


def tap(app, *names):
    """Tap buttons by name, in turn. Of several with one name, the last on the page is taken."""
    for name in names:
        buttons = Shown(app).buttons
        assert name in buttons, json.dumps(list(buttons), ensure_ascii=False)
        app.tap(buttons[name])
    return Shown(app)


def fill(app, values):
    fields = Shown(app).fields
    for name, value in values.items():
        assert name in fields, list(fields)
        app.type(name, value)
