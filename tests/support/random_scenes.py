"""A random scene of any kind, for three heroes who have something in every part of their sheets."""

from dataclasses import replace

from engine.character import Ability, Attack, Effect, Range, Spell, Talent
from engine.check import Modifier
from engine.reflex.consequence import WhenEmpty
from engine.resource import Resource, ResourceKind
from engine.scenes.check.scene import CheckPlan, Stakes, Way
from engine.scenes.complication.consequences import AddOpponents, LoseResource, LoseTrack
from engine.scenes.complication.course import Approach, ComplicationPlan, Course, Stage
from engine.scenes.contest.plan import ContestPlan, SidePlan, Unit
from engine.scenes.encounter.scene import EncounterPlan
from engine.scenes.lifecycle import StartScene
from engine.table.roster import Hero, Opponents
from engine.table.scene import Kind
from engine.table.settings import Knockout
from tests.support.tables import Game, sheet

HEROES = ("Ada", "Brin", "Cato")
HOLDINGS = (Resource("arrows", 12, ability="Bow"), Resource("magic", 9, kind=ResourceKind.MAGIC))


def _sheet(random, name):
    return sheet(
        name,
        heart=random.randint(3, 9),
        max_hits=random.randint(6, 30),
        agility=random.randint(9, 13),
        combat=random.randint(10, 14),
        sailing=random.randint(9, 13),
        abilities=(Ability("Bow", random.randint(30, 70)),),
        attacks=(Attack("axe", "combat", random.choice(list(Range)), 6, Effect.GRIT, Effect.DOWN),),
        spells=(Spell("Speedart", 2),),
        talents=(Talent("Luck", uses=2),),
    )


def _plan(random, kind):
    shared = {
        "opponents": (Opponents(_sheet(random, "Thug"), random.randint(1, 2), resources=HOLDINGS),),
        "resources": (Resource("hours", 30),),
    }
    mud = (Modifier("mud", skill="sailing"),)
    if kind is Kind.CHECK:
        stakes = Stakes(cost=random.choice(("grit", "arrows")), privileges=("speed",))
        return CheckPlan(skill="Bow", way=random.choice(list(Way)), stakes=stakes, **shared)
    if kind is Kind.ENCOUNTER:
        return EncounterPlan(mapped=random.random() < 0.6, free_for_all=random.random() < 0.3, **shared)
    if kind is Kind.CONTEST:
        sides = (SidePlan(abilities=("Bow",)),) * 2 + (SidePlan(),) * random.randint(0, 1)
        return ContestPlan(
            sides=sides, rolls=2, units=(Unit("hours", 2),), lethal=random.random() < 0.5, **shared
        )
    arrows = LoseResource("arrows", when_empty=WhenEmpty.TAKEOVER, takeover=LoseTrack())
    course = Course(
        (Approach("sailing", mud), Approach("Bow")),
        (random.choice((LoseTrack(), arrows)), *[AddOpponents("Thug", per=9)] * random.randint(0, 1)),
        threshold=40,
        each_alone=random.random() < 0.3,
        stages=(Stage("Quay", exits=(0, 1)), Stage("Reef", modifiers=mud)),
    )
    return ComplicationPlan(course, **shared)


def random_scene(random, kind):
    """The scene has just started. A fourth hero, Idle, has stayed out of it."""
    heroes = [Hero(_sheet(random, name), HOLDINGS) for name in HEROES]
    game = Game(
        *heroes,
        replace(heroes[0], sheet=sheet("Idle")),
        seed=str(random.random()),
        knockout=random.choice(list(Knockout)),
    )
    return game.play(StartScene(_plan(random, kind), tuple(map(game.id, HEROES))))


def random_choice(random, offered, rare=()):
    """The default half the time. Otherwise any kind is as likely as any other, but for the `rare` ones."""
    kinds = [kind for kind in dict.fromkeys(map(type, offered)) if kind not in rare]
    if not kinds or random.random() < 0.5:
        return offered[0]
    kind = random.choice(kinds)
    return random.choice([command for command in offered if type(command) is kind])
