"""Generated encounters, and the things that a referee does to a scene without being asked."""

from engine.character import DOWN, Attack, Effect, Range, State
from engine.check import Modifier
from engine.deck import Deck
from engine.party.characters import Remove
from engine.party.corrections import AddState, Adjust, SetBleeding, SetOut
from engine.reflex.joining import Join
from engine.reflex.scene import Conditions
from engine.resource import Holding
from engine.scenes.change.commands import ToCheck, ToComplication, ToEncounter
from engine.scenes.check.commands import QuickCheck
from engine.scenes.check.scene import CheckPlan, Stakes, Way
from engine.scenes.complication.consequences import LoseTrack
from engine.scenes.complication.course import Approach, ComplicationPlan, Course, Stage
from engine.scenes.encounter.referee import MarkArea, Place, Restore, SetSide, UseMap
from engine.scenes.encounter.scene import EncounterPlan
from engine.scenes.encounter.zone import AREAS, Terrain, Zone
from engine.scenes.lifecycle import StartScene
from engine.table.roster import Opponents
from engine.table.settings import Knockout
from tests.support.tables import Game, sheet


def _sheet(random, name):
    def attack(called):
        effects = random.choices(list(Effect), k=2)
        return Attack(called, "combat", random.choice(list(Range)), random.randint(1, 8), *effects)

    scores = {
        skill: random.choice((2, 8, 10, 12, 14, 20)) for skill in ("combat", "agility", "communication")
    }
    attacks = tuple(map(attack, random.sample(("slam", "voice", "axe"), random.randint(0, 3))))
    return sheet(
        name, heart=random.randint(3, 10), armour=random.choice((0, 0, 1, 9)), attacks=attacks, **scores
    )


def _opponents(random):
    return Opponents(
        _sheet(random, random.choice(("Thug", "Wolf"))), random.randint(1, 3), side=random.randint(1, 2)
    )


def _encounter(random, groups):
    marked = random.sample(AREAS, random.choice((0, 10, 50)))
    return EncounterPlan(
        opponents=tuple(_opponents(random) for _ in range(groups)),
        zone=Zone(tuple(marked[::4]), tuple(set(marked) - set(marked[::4]))),
        mapped=random.random() < 0.75,
        free_for_all=random.random() < 0.2,
        modifiers=(Modifier("mud", skill="combat"),) * (random.random() < 0.2),
        conditions=(Conditions(2, "Help arrives.", reinforcements=(_opponents(random),)),)
        * (random.random() < 0.3),
    )


def _complication(random):
    course = Course(
        (Approach("agility"),),
        (LoseTrack(per=3),),
        random.randint(5, 40),
        forced=random.randint(0, 1),
        stages=(Stage("Up", exits=(0, 1)), Stage("Down")) * random.randint(0, 1),
        each_must_finish=random.random() < 0.3,
    )
    return ComplicationPlan(course)


def random_fight(random):
    game = Game(
        *(_sheet(random, name) for name in ("Ada", "Brin", "Cato")[: random.randint(1, 3)]),
        seed=str(random.random()),
        knockout=random.choice(list(Knockout)),
        deck=random.choice(list(Deck)),
        real_dice=random.random() < 0.2,
        real_cards=random.random() < 0.2,
    )
    return game.play(StartScene(_encounter(random, random.randint(1, 3))))


def interruption(table, random):
    """A change of kind, an aside or a correction. It may well be refused."""
    everyone = [character.id for character in table.roster.characters]
    who, area = random.choice(everyone), random.choice(AREAS)
    cast = random.choice((None, None, tuple(everyone), tuple(random.sample(everyone, len(everyone) // 2))))
    check = CheckPlan(way=random.choice(list(Way)), stakes=Stakes(cost="grit", privileges=("speed",)))
    changes = (
        ToCheck(),
        ToComplication(None, cast),
        ToComplication(_complication(random), cast),
        ToEncounter(_encounter(random, random.randint(0, 1)), cast),
    )
    others = (
        QuickCheck(who, "agility"),
        StartScene(check, (who, random.choice(everyone))),
        Adjust(Holding(who, random.choice(("hits", "grit"))), random.choice((-9, 3))),
        SetOut(who, random.random() < 0.3),
        SetBleeding(who, 3),
        AddState(who, random.choice((DOWN, State("blessed", 1, 2)))),
        Remove((who,) * (len(everyone) > 2)),
        Place(who, area),
        MarkArea(area, random.choice(list(Terrain))),
        UseMap(random.random() < 0.5),
        SetSide(who, random.randint(0, 3)),
        Restore(who, *(random.random() < 0.5 for _ in range(5))),
        Join((who,), random.randint(0, 1)),
        Join(groups=(_opponents(random),)),
    )
    return random.choice(changes if random.random() < 0.4 else others)
