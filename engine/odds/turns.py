"""The exact odds of each thing that can be done on a turn in a complication."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from engine.character import Range
from engine.combat.blow import Blow
from engine.combat.strike import attack_named
from engine.ids import CharacterId
from engine.odds.blows import attacking
from engine.odds.body import body_of, knockout, last_stand_targets
from engine.odds.pricing import Cost, Pricing, holdings
from engine.odds.public import tie_chance
from engine.odds.rolls import RollOdds, Toll, alone, failures, meetings, opposed, together, usual
from engine.odds.spread import Work, adding, gathered, margins, mixed
from engine.scenes.complication.attempt import Attempt, CannotCheck
from engine.scenes.complication.cooperation import Cooperate
from engine.scenes.complication.failure import CANNOT_CHECK_MARGIN
from engine.scenes.complication.race import Race
from engine.scenes.complication.rivalry import AttackRival, ContestRival, contest_loss
from engine.table.view import View


def toll(view: View, race: Race, who: CharacterId, suffered: Mapping[int, float]) -> Toll:
    """What comes of suffering the consequences in these amounts, of which 0 is no failure."""
    character = view.roster[who]
    pricing, held = Pricing(race, view.roster, character), holdings(view.roster, character)
    body, stands = body_of(character), last_stand_targets(character, view.settings.knockout)
    total, has_rival = race.racer(who).total, any(race.are_rivals(who, racer.who) for racer in race.racing)

    def cost_of(margin: int) -> Cost:
        left = dict(held)
        cost = pricing.charge(margin, left)
        for choice in cost.choices:
            cost = pricing.chosen(choice, margin, left, max(total - cost.ground, 0), has_rival, cost)
        return cost

    costs = [(chance, cost_of(margin)) for margin, chance in suffered.items() if margin]
    outs = [(chance, knockout(body, stands, cost.losses)) for chance, cost in costs]
    changes = usual([(chance, cost.changes) for chance, cost in costs])
    return Toll(who, changes, mixed([(suffered.get(0, 0.0), 0.0), *outs]))


def attempting(view: View, race: Race, attempt: Attempt) -> RollOdds:
    """An ordinary check, with what failing it would cost."""
    target = attempt.aim(race, view.roster[attempt.who]).target
    return alone(target)._replace(risks=(toll(view, race, attempt.who, failures(target)),))


def not_checking(view: View, race: Race, command: CannotCheck) -> RollOdds:
    """Nothing is rolled, and the cost is that of failing by 10."""
    return RollOdds(None, {}, {}, (toll(view, race, command.who, {CANNOT_CHECK_MARGIN: 1.0}),))


@lru_cache(maxsize=256)
def _contest_losses(target: int, other: int, tie: float) -> Mapping[int, float]:
    pairs = meetings(margins(target), margins(other), tie)
    return gathered((contest_loss(mine, theirs, won), chance) for mine, theirs, won, chance in pairs)


def contesting(view: View, race: Race, contest: ContestRival) -> RollOdds:
    """An opposed check with a rival, and what each stands to suffer."""
    mine = race.aim(view.roster[contest.who], contest.approach).target
    theirs = race.aim(view.roster[contest.target], contest.reply).target
    tie = tie_chance(view, contest.who, contest.target)
    return opposed(mine, theirs, tie)._replace(
        risks=(toll(view, race, contest.who, _contest_losses(mine, theirs, tie)),),
        dealt=toll(view, race, contest.target, _contest_losses(theirs, mine, 1 - tie)),
    )


def attacking_rival(view: View, race: Race, command: AttackRival) -> RollOdds:
    """An attack, with what failing it would cost the attacker."""
    attacker = view.roster[command.who]
    attack, target = attack_named(attacker, command.attack), command.aim(race, attacker).target
    blow = Blow(command.who, command.target, attack, 0, attack.range is Range.REACH, race.modifiers)
    return attacking(view, blow, target)._replace(risks=(toll(view, race, command.who, failures(target)),))


def cooperating(view: View, race: Race, command: Cooperate) -> Work[RollOdds]:
    """The team's chance and margin, and each member's own risk."""
    targets = [race.aim(view.roster[partner.who], partner.approach).target for partner in command.team]
    risks = []
    for place, partner in enumerate(command.team):
        covering = race.course.duration is not None
        suffered = (yield from uncovered(targets, place)) if covering else failures(targets[place])
        risks.append(toll(view, race, partner.who, suffered))
        yield
    return (yield from together(targets))._replace(risks=tuple(risks))


def uncovered(targets: Sequence[int], place: int) -> Work[dict[int, float]]:
    """What is left of one cooperator's failure margin when the worst failures are covered first."""
    left: list[tuple[int, float]] = []
    for failure, weight in failures(targets[place]).items():
        spare = {0: 1.0}
        for other, target in enumerate(targets):
            if failure and other != place:
                ahead_from = failure + (other > place)
                brings = gathered(
                    (m if m > 0 or -m >= ahead_from else 0, c) for m, c in margins(target).items()
                )
                spare = yield from adding(spare, brings)
        left += [(failure - min(max(cover, 0), failure), weight * chance) for cover, chance in spare.items()]
    return gathered(left)
