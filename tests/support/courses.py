"""Generated complications that use every field of a plan."""

from dataclasses import replace

from hypothesis import strategies as st

from engine.check import BONUS, PENALTY, Modifier
from engine.reflex.consequence import WhenEmpty
from engine.reflex.scene import Conditions
from engine.resource import Resource, Track
from engine.scenes.complication.consequences import (
    AddOpponents,
    Line,
    LoseAllies,
    LoseResource,
    LoseTotal,
    LoseTrack,
)
from engine.scenes.complication.course import AfterMishap, Approach, ComplicationPlan, Course, Side, Stage
from engine.table.roster import Opponents
from tests.support.parties import VASANA
from tests.support.tables import sheet

NAMES = st.sampled_from(["scree", "Agility", "agility", "ليلى", "<b>🐉</b>", 'a "b", c', "{x}"])
TEXTS = st.just("") | NAMES
NUMBERS = st.integers(1, 9)


def several(items, least=0, **rules):
    return st.lists(items, min_size=least, max_size=2, **rules).map(tuple)


def _rated(kind, *args, **fields):
    return st.builds(kind, *args, amount=NUMBERS, per=NUMBERS, **fields)


def _drains(**fields):
    return _rated(LoseAllies, **fields) | _rated(LoseResource, NAMES, **fields)


MODIFIERS = several(st.builds(Modifier, NAMES, st.sampled_from([BONUS, PENALTY]), TEXTS))
APPROACH = st.builds(Approach, NAMES, MODIFIERS)
CONSEQUENCE = st.recursive(
    _rated(LoseTrack, st.sampled_from(Track))
    | _rated(LoseTotal)
    | _rated(AddOpponents, NAMES)
    | _rated(Line, NAMES)
    | _drains(when_empty=st.sampled_from([WhenEmpty.YIELD, WhenEmpty.END])),
    lambda inner: _drains(when_empty=st.just(WhenEmpty.TAKEOVER), takeover=inner),
    max_leaves=3,
)
GROUPS = several(
    st.builds(
        Opponents,
        st.sampled_from([sheet("Wolf"), VASANA.sheet]),
        NUMBERS,
        TEXTS,
        st.sampled_from([(), VASANA.resources]),
        st.integers(0, 1),
    )
)
CONDITIONS = st.builds(
    Conditions, NUMBERS, TEXTS, st.none() | MODIFIERS, st.none() | several(CONSEQUENCE, 1), GROUPS
)


@st.composite
def routes(draw, most=4):
    count = draw(st.integers(0, most))
    exits = st.lists(st.integers(0, max(count - 1, 0)), unique=True, max_size=4).map(tuple)
    stage = st.builds(
        Stage,
        NAMES,
        TEXTS,
        MODIFIERS,
        several(APPROACH),
        several(CONSEQUENCE),
        TEXTS,
        exits,
        mishap=TEXTS,
        mishap_wipes_total=st.booleans(),
        mishap_then=st.sampled_from(AfterMishap),
        talent=TEXTS,
        least_total=st.integers(0, 9),
    )
    return tuple(draw(stage) for _ in range(count))


_RACES = st.builds(
    Course,
    several(APPROACH, 1),
    several(CONSEQUENCE, 1),
    NUMBERS,
    goal=TEXTS,
    reward=TEXTS,
    modifiers=MODIFIERS,
    forced=st.integers(0, 2),
    mishap=TEXTS,
    mishap_wipes_total=st.booleans(),
    sides=several(st.builds(Side, NAMES, several(APPROACH), several(CONSEQUENCE), TEXTS), 1),
    each_alone=st.booleans(),
    each_must_finish=st.booleans(),
    last_side_wins=st.booleans(),
    most_cooperators=st.none() | NUMBERS,
    covering=st.booleans(),
    stages=routes(),
    mishap_then=st.sampled_from(AfterMishap),
)
PLANS = st.builds(
    ComplicationPlan,
    _RACES | _RACES.map(lambda race: replace(race, threshold=None, duration=race.threshold, stages=())),
    conditions=several(CONDITIONS, unique_by=lambda conditions: conditions.exchange),
    title=TEXTS,
    summary=TEXTS,
    text=TEXTS,
    notes=TEXTS,
    risk=TEXTS,
    opponents=GROUPS,
    resources=several(st.builds(Resource, NAMES, NUMBERS), unique_by=lambda held: held.name.casefold()),
)
