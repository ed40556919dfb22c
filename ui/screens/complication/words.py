"""Entries about complications."""

from engine.table.journal import Entry
from ui.words.wording import Wording

_ENDINGS = {
    "threshold": "{winners} wins.",
    "nobody left": "Nobody is left, and the complication ends.",
    "last side": "Only one side is left: {winners}.",
    "duration": "It is over. Coming through: {winners}.",
    "run out": "That ends the complication.",
    "referee": "The referee ends it in favour of {winners}.",
}
_NOBODY_WON = {"duration": "It is over, and nobody came through.", "referee": "The referee ends it."}


def _ended(entry: Entry) -> str:
    ending = str(entry.facts["ending"])
    if not entry.facts["winners"]:
        return _NOBODY_WON.get(ending, _ENDINGS[ending])
    return _ENDINGS[ending] + (" The reward: {reward}" if entry.facts["reward"] else "")


def _yielded(entry: Entry) -> str:
    total = ", losing a total of {total}" if entry.facts["total"] else ""
    return f"{{who}} yields{total}" + (": {meaning}." if entry.facts["meaning"] else ".")


def _pole(entry: Entry) -> str:
    after = (
        " No cut while it is forced."
        if entry.facts["skipped"]
        else ""
        if entry.facts["cut"]
        else " Nobody is cut."
    )
    return "{who} has the pole with {total}." + after


def _finish_moved(entry: Entry) -> str:
    if entry.facts["timed"]:
        return "The duration is now {length}."
    return "The threshold is now {length}" + (
        ", with forced exchanges: {forced}." if entry.facts["forced"] else "."
    )


WORDS = {
    "attempt": Wording("{who}’s roll", "{who}: {check}."),
    "total": Wording(
        "{who}’s total",
        lambda e: (
            "{who} gains {change}, for a total of {total}."
            if int(e.facts["change"]) > 0
            else "{who} drops back to a total of {total}."
        ),
    ),
    "cannot-check": Wording("{who}’s turn", "{who} makes no check, which counts as failing by {margin}."),
    "interference": Wording(
        "the interference", lambda e: "Interference for {who}: {mishap}" if e.facts["mishap"] else ""
    ),
    "consequence": Wording("the consequence", "{who} suffers this, by {amount}: {text}"),
    "run-out": Wording("running out", "{who} has no {what} left."),
    "sheltered": Wording("the shelter", "{who} shelters {other} this round."),
    "exposed": Wording("the harm", "{who} lies helpless, which counts as failing by {margin}."),
    "stood-up": Wording("standing up", "{who} stands up."),
    "cooperation": Wording("{who}’s cooperation", "{who} cooperates with {partners}."),
    "split": Wording("the split"),
    "covered": Wording("the split", "The others cancel {amount} of {who}’s failure."),
    "contesting": Wording("{who} contesting {target}", "{who} contests {target}. {check}."),
    "contested": Wording("{who}’s reply", "{who} replies. {check}."),
    "outdone": Wording("the contest", "{who} comes out ahead by {difference}."),
    "joined": Wording("bringing in {who}", "Joining in: {who}."),
    "left": Wording("taking out {who}", "{who} leaves the scene."),
    "no-room": Wording(
        "the reinforcements",
        lambda e: (
            "{count} more of {who} cannot join: "
            + (
                "there are no cards for them."
                if e.facts["cards"]
                else "the limit on participants is reached."
            )
        ),
    ),
    "yielded": Wording("{who} yielding", _yielded),
    "arrived": Wording(
        "{who}’s arrival", lambda e: "{who} reaches the threshold" + (" first." if e.facts["first"] else ".")
    ),
    "pole": Wording("the end of the stage", _pole),
    "route": Wording("{who}’s choice of route", "{who} picks the way."),
    "stage": Wording("the next stage", "Next stage: {name}."),
    "next-exchange": Wording("the deal"),
    "conditions": Wording(
        "the change of conditions", lambda e: "Conditions change" + (": {text}" if e.facts["text"] else ".")
    ),
    "conditions-written": Wording(
        "the coming conditions", "The referee sets the conditions for the next exchange."
    ),
    "racer-corrected": Wording("correcting {who}", "Corrected: {who} has a total of {total}, for {side}."),
    "approaches-corrected": Wording("changing the approaches", "The approaches are now {skills}."),
    "stage-corrected": Wording("correcting the stage", "Corrected: the stage is {name}."),
    "finish-moved": Wording("moving the finish", _finish_moved),
    "complication-ended": Wording("ending the complication", _ended),
}
