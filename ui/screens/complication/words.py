"""Entries about complications."""

from engine.scenes.complication import facts
from engine.scenes.complication.race import Ending
from ui.words.wording import Wording, by_tag, counted, rolled, stopped


def _ended(e: facts.Ended) -> str:
    won = f"The win goes to {e.side}." if e.side else f"{e.winners} wins."
    endings = {
        Ending.THRESHOLD: won,
        Ending.EXIT: won,
        Ending.MISHAP: "The mishap ends the complication.",
        Ending.CLOCK: "The full clock ends the complication.",
        Ending.NOBODY_LEFT: "Nobody is left, and the complication ends.",
        Ending.LAST_SIDE: f"Only one side is left: {e.winners}.",
        Ending.DURATION: f"It is over. Coming through: {e.winners}."
        if e.winners
        else "It is over, and nobody came through.",
        Ending.RUN_OUT: "That ends the complication.",
        Ending.REFEREE: f"The referee ends it in favour of {e.winners}."
        if e.winners
        else "The referee ends it.",
    }
    return endings[Ending(e.ending)] + (f" The reward: {stopped(e.reward)}" if e.winners and e.reward else "")


def _yielded(e: facts.Yielded) -> str:
    total = f", losing a total of {e.total}" if e.total else ""
    return f"{e.who} yields{total}" + (f": {stopped(e.yielding)}" if e.yielding else ".")


def _total(e: facts.Total) -> str:
    total = f"a {'shared ' if e.side else ''}total of {e.total}"
    return f"{e.who} gains {e.change}, for {total}." if e.change > 0 else f"{e.who} drops back to {total}."


def _pole(e: facts.Pole) -> str:
    after = " No cut while it is forced." if e.skipped else "" if e.cut else " Nobody is cut."
    return f"{e.who} has the pole{f' for {e.side}' if e.side else ''} with {e.total}." + after


def _finish_moved(e: facts.FinishMoved) -> str:
    if e.timed:
        return f"The duration is now {counted(e.length, 'exchange')}."
    return f"The threshold is now {e.length}" + (
        f", with {counted(e.forced, 'forced exchange')}." if e.forced else "."
    )


WORDS = by_tag(
    Wording(
        facts.NobodyComes, "the consequence", lambda e: f"No group here is called {e.group}, so nobody comes."
    ),
    Wording(facts.Attempt, lambda e: f"{e.who}’s roll", lambda e: f"{e.who}: {rolled(e)}."),
    Wording(facts.Total, lambda e: f"{e.who}’s total", _total),
    Wording(facts.SideTurn, lambda e: f"the rolls for {e.side}"),
    Wording(
        facts.CostChosen,
        lambda e: f"choosing what {e.failer} suffers",
        lambda e: f"{e.who or 'The referee'} chooses what {e.failer} suffers.",
    ),
    Wording(
        facts.WayOut,
        lambda e: f"{e.who}’s way out",
        lambda e: f"{e.who} takes the way out: {stopped(e.name)}",
    ),
    Wording(
        facts.CannotCheck,
        lambda e: f"{e.who}’s turn",
        lambda e: f"{e.who} makes no check, which counts as failing by {e.margin}.",
    ),
    Wording(
        facts.Interference,
        "the interference",
        lambda e: f"Interference for {e.who}: {stopped(e.mishap)}" if e.mishap else "",
    ),
    Wording(
        facts.Consequence,
        "the consequence",
        lambda e: f"{e.who} suffers this, by {e.amount}: {stopped(e.text)}",
    ),
    Wording(facts.RunOut, "running out", lambda e: f"{e.who} has no {e.what} left."),
    Wording(facts.Sheltered, "the shelter", lambda e: f"{e.who} shelters {e.other} this round."),
    Wording(
        facts.Exposed, "the harm", lambda e: f"{e.who} lies helpless, which counts as failing by {e.margin}."
    ),
    Wording(facts.StoodUp, "standing up", lambda e: f"{e.who} stands up."),
    Wording(
        facts.Cooperation,
        lambda e: f"{e.who}’s cooperation",
        lambda e: f"{e.who} cooperates with {e.partners}.",
    ),
    Wording(facts.Split, "the split"),
    Wording(facts.Covered, "the split", lambda e: f"The others cancel {e.amount} of {e.who}’s failure."),
    Wording(
        facts.Contesting,
        lambda e: f"{e.who} contesting {e.target}",
        lambda e: f"{e.who} contests {e.target}. {rolled(e)}.",
    ),
    Wording(facts.Contested, lambda e: f"{e.who}’s reply", lambda e: f"{e.who} replies. {rolled(e)}."),
    Wording(facts.Outdone, "the contest", lambda e: f"{e.who} comes out ahead by {e.difference}."),
    Wording(facts.Left, lambda e: f"taking out {e.who}", lambda e: f"{e.who} leaves the scene."),
    Wording(facts.Yielded, lambda e: f"{e.who} yielding", _yielded),
    Wording(
        facts.Arrived,
        lambda e: f"{e.who}’s arrival",
        lambda e: (
            (
                f"The shared total of {e.side} reaches the threshold"
                if e.side
                else f"{e.who} reaches the threshold"
            )
            + (" first." if e.first and not e.side else ".")
        ),
    ),
    Wording(facts.Pole, "the end of the stage", _pole),
    Wording(facts.Route, lambda e: f"{e.who}’s choice of route", lambda e: f"{e.who} picks the way."),
    Wording(facts.Stage, "the next stage", lambda e: f"Next stage: {stopped(e.name)}"),
    Wording(
        facts.RacerCorrected,
        lambda e: f"correcting {e.who}",
        lambda e: (
            f"Corrected: {e.who} is with {e.side}"
            + ("." if e.timed else f", on a total of {e.total}." if e.total else ", with no total.")
        ),
    ),
    Wording(
        facts.ApproachesCorrected, "changing the approaches", lambda e: f"The approaches are now {e.skills}."
    ),
    Wording(
        facts.StageCorrected, "correcting the stage", lambda e: f"Corrected: the stage is {stopped(e.name)}"
    ),
    Wording(facts.FinishMoved, "moving the finish", _finish_moved),
    Wording(facts.Ended, "ending the complication", _ended),
)
