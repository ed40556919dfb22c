"""Complications for tests: written in a line, or generated."""

from dataclasses import replace

from hypothesis import strategies as st

from engine.character import Attack, Effect, Sheet, Skill
from engine.check import Modifier
from engine.deck import Deck
from engine.party.characters import Follow, Remove
from engine.reflex.consequence import WhenEmpty
from engine.reflex.joining import Join
from engine.reflex.scene import Conditions
from engine.resource import Resource, ResourceKind, Track, clock
from engine.scenes.complication.attempt import CannotCheck
from engine.scenes.complication.consequences import (
    AddOpponents,
    EitherOr,
    FillClock,
    Line,
    LoseAllies,
    LoseResource,
    LoseTotal,
    LoseTrack,
    RivalGains,
)
from engine.scenes.complication.corrections import CorrectRacer, Leave, Yield
from engine.scenes.complication.course import AfterMishap, Approach, ComplicationPlan, Course, Side, Stage
from engine.scenes.lifecycle import StartScene
from engine.table.roster import Hero, Opponents
from engine.table.seating import Phase
from engine.table.settings import Knockout
from tests.support.random_play import meddling
from tests.support.tables import Game, d6s


class Racing(Game):
    """A complication under way, on real cards so that a test can set the order of play."""

    def __init__(self, *cast, settings=None, plan=None, skills=("agility",), consequences=None, **course):
        super().__init__(*cast, **{"real_cards": True, **(settings or {})})
        if "duration" not in course:
            course.setdefault("threshold", 20)
        built = Course(tuple(map(Approach, skills)), consequences or (LoseTrack(),), **course)
        everyone = tuple(character.id for character in self.table.roster.characters)
        self.play(StartScene(ComplicationPlan(built, **(plan or {})), everyone))

    @property
    def race(self):
        return self.scene.race

    def racer(self, label):
        return self.race.racer(self.id(label))

    def total(self, label):
        return self.racer(label).total

    def set_total(self, **totals):
        for label, total in totals.items():
            self.play(CorrectRacer(self.id(label), total, self.racer(label).side))
        return self

    def roll(self, *totals):
        """Take the default turn once for each total."""
        for total in totals:
            self.play(next(c for c in self.choices if hasattr(c, "approach")), d6s(total))
        return self

    def idle(self, rounds, **cards):
        """Play whole rounds in which every roll is exactly its target."""
        for _ in range(rounds):
            self.reveal(**cards)
            round = self.table.reflex.round
            while (self.table.reflex.phase, self.table.reflex.round) == (Phase.TURNS, round):
                self.roll(self.race.aims(self[self.turn])[0].target)
        return self


def race_meddling(table, random):
    who, other = (random.choice(table.roster.characters).id for _ in range(2))
    return random.choice(
        [
            meddling(table, random),
            meddling(table, random),
            Yield(who),
            Join((who,)),
            Join((who,)),
            Leave(who),
            Remove((who,)),
            Follow(who, other),
            CannotCheck(who),
            CorrectRacer(who, random.randrange(12), 0),
            Join(groups=(Opponents(Sheet("Wolf"), 2),)),
        ]
    )


def _some(strategy, most, least=0):
    return st.lists(strategy, min_size=least, max_size=most).map(tuple)


_ALARM = clock("alarm", 20)
_skills = st.sampled_from(["agility", "combat", "sailing"])
_rate = {"amount": st.integers(1, 2), "per": st.integers(1, 4)}
_modifiers = _some(st.builds(Modifier, st.just("mud"), st.sampled_from([1, -1])), 2)
_approaches = st.builds(Approach, _skills, _modifiers)
_plain = st.one_of(
    st.builds(LoseTrack, st.sampled_from(Track), **_rate),
    st.builds(LoseTotal, **_rate),
    st.builds(Line, st.just("A slate falls")),
    st.builds(AddOpponents, st.sampled_from(["Guard", "Dogs"]), per=st.integers(3, 6)),
)
_drained = {"when_empty": st.sampled_from(WhenEmpty), "takeover": _plain, **_rate}
_consequences = st.one_of(
    _plain,
    _plain,
    st.just(EitherOr()),
    st.builds(RivalGains, **_rate),
    st.builds(FillClock, st.just(_ALARM.id), st.booleans()),
    st.builds(LoseAllies, **_drained),
    st.builds(LoseResource, st.just("hours"), **_drained),
)
_sheets = st.builds(
    Sheet,
    st.sampled_from(["Ada", "Guard", "<b>&\"'", "שרה"]),
    strength=st.integers(6, 16),
    heart=st.integers(6, 16),
    skills=_some(st.builds(Skill, st.just("agility"), st.integers(2, 16)), 1),
    attacks=_some(
        st.builds(Attack, st.just("knife"), lesser=st.just(Effect.BLEEDING), greater=st.just(Effect.DOWN)), 1
    ),
)
_opponents = st.builds(Opponents, _sheets, st.integers(1, 3))
_heroes = st.builds(Hero, _sheets, _some(st.just(Resource("men", 9, kind=ResourceKind.FOLLOWERS)), 1))


@st.composite
def _stages(draw):
    count = draw(st.integers(0, 3))
    exits = st.lists(st.integers(0, max(count - 1, 0)), max_size=3, unique=True).map(tuple)
    stage = st.builds(
        Stage,
        st.just("Roofs"),
        modifiers=_modifiers,
        consequences=_some(_plain, 1),
        exits=exits,
        mishap_then=st.sampled_from(AfterMishap),
        least_total=st.sampled_from([0, 0, 6]),
    )
    stages = draw(_some(stage, count, count))
    return (
        (*stages[:-1], replace(stages[-1], ends=True, exits=()))
        if count > 1 and draw(st.booleans())
        else stages
    )


@st.composite
def plans(draw):
    timed = draw(st.integers(0, 3)) == 0
    side = st.builds(Side, st.just("Side"), _some(_approaches, 1), _some(_consequences, 1), st.just("caught"))
    course = Course(
        draw(_some(_approaches, 2, 1)),
        draw(_some(_consequences, 2, 1)),
        threshold=None if timed else draw(st.integers(5, 30)),
        duration=draw(st.integers(1, 2)) if timed else None,
        forced=draw(st.integers(0, 2)),
        mishap="A fall",
        sides=draw(_some(side, 3, 2)),
        most_cooperators=draw(st.sampled_from([None, 1, 2])),
        stages=() if timed else draw(_stages()),
        **{
            flag: draw(st.booleans())
            for flag in ("mishap_wipes_total", "each_alone", "each_must_finish", "last_side_wins", "covering")
        },
    )
    if not course.each_alone and draw(st.booleans()):
        course = replace(course, sides=(replace(course.sides[0], shared=True), *course.sides[1:]))
    conditions = st.builds(
        Conditions, st.integers(1, 2), modifiers=_modifiers, reinforcements=_some(_opponents, 1)
    )
    return ComplicationPlan(
        course,
        conditions=draw(_some(conditions, 1)),
        risk="The roof is rotten",
        opponents=draw(_some(_opponents, 2)),
        resources=(Resource("hours", draw(st.sampled_from([0, 25]))), _ALARM),
    )


@st.composite
def races(draw):
    """A table on which a generated complication has just started."""
    game = Game(
        *draw(_some(_heroes, 4, 1)),
        seed=str(draw(st.integers(0, 999))),
        deck=draw(st.sampled_from(Deck)),
        knockout=draw(st.sampled_from(Knockout)),
        real_cards=draw(st.integers(0, 4)) == 4,
        real_dice=draw(st.integers(0, 6)) == 6,
    )
    return game.play(StartScene(draw(plans()))).table
