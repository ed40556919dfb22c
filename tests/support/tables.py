"""Tables for tests: set one up in a line, then play it with scripted dice."""

from dataclasses import replace

from engine.character import Sheet, Skill
from engine.party.characters import AddGroup, AddHeroes
from engine.play import choices, play
from engine.reflex.cards import RealCard, Reveal, cards_matter
from engine.table import new_table
from engine.table.roster import Hero, Opponents
from engine.table.settings import Settings
from engine.table.viewer import TABLET

SHEET_FIELDS = Sheet.__dataclass_fields__


def sheet(name, **scores):
    """`sheet("Ada", heart=10, agility=12)`: any keyword that is not a field of the sheet is a skill."""
    skills = tuple(Skill(skill, score) for skill, score in scores.items() if skill not in SHEET_FIELDS)
    return Sheet(name, **{"skills": skills, **{k: v for k, v in scores.items() if k in SHEET_FIELDS}})


def d6s(*totals):
    """Three dice for each total."""
    faces = []
    for total in totals:
        faces += [total // 3 + (index < total % 3) for index in range(3)]
    return faces


class Game:
    """A table that is played in place. `game["Ada"]` is a character, and `game.id("Ada")` its id."""

    def __init__(self, *cast, seed="test", **settings):
        self.table = replace(new_table(seed), settings=Settings(**settings))
        self.entries = []
        for member in cast:
            if isinstance(member, Opponents):
                self.play(AddGroup(member))
            else:
                self.play(AddHeroes((member if isinstance(member, Hero) else Hero(member),)))

    def play(self, command=None, dice=None):
        """Play a command, or the default. Given dice, the app rolls none: too few leave a roll waiting."""
        played = play(self.table, command or self.choices[0], TABLET, dice or (), by_hand=dice is not None)
        self.table, self.entries = played.table, list(played.entries)
        return self

    def reveal(self, **cards):
        """Turn over real cards, given by the name of a hero or a group. A lone runner has none to turn."""
        if not cards_matter(self.table):
            return self
        seats = {group.name: group.id for group in self.table.roster.groups}
        return self.play(Reveal(tuple(RealCard(seats.get(n) or self.id(n), c) for n, c in cards.items())))

    def __getitem__(self, label):
        return next(character for character in self.table.roster.characters if character.label == label)

    def id(self, label):
        return self[label].id

    @property
    def choices(self):
        return choices(self.table, TABLET)

    @property
    def scene(self):
        return self.table.scene

    @property
    def turn(self):
        who = self.table.reflex.turn
        return who and self.table.roster[who].label

    def noted(self, kind):
        """The last step's entries of one kind."""
        return [entry for entry in self.entries if entry.kind == kind]
